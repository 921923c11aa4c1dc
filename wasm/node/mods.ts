// Previews of downloads, merges and fixes.
import { invalid } from "../error.ts";
import type { FixRecipe } from "../types.ts";
import type {
  Control,
  Fixed,
  Input,
  MergeOptions,
  MergeResult,
  OpenOptions,
  Preview,
  PreviewOptions,
  Report,
} from "./api.ts";
import { writeBundle } from "./bundle.ts";
import { reportOf, runReport } from "./collection.ts";
import { Host } from "./host.ts";
import { writeFile } from "./writing.ts";

async function withOpen<T>(
  inputs: readonly Input[],
  options: OpenOptions,
  work: (host: Host, scopes: string[]) => T | Promise<T>,
) {
  const { host, scopes } = await Host.open(inputs, options);
  try {
    return await work(host, scopes);
  } finally {
    host.close();
  }
}

/** A fix is written only after it has been checked with what is open, and never into one of the inputs' folders. */
async function writeFix(host: Host, recipe: FixRecipe, output: string, control: Control): Promise<Fixed> {
  const { title, isCopy: _, ...checked } = host.engine.tryFix(recipe);
  if (checked.files.length === 0) return { title, ...checked };
  if (host.isInOpenFolder(output))
    throw invalid(`${output} lies in one of the inputs, which are never written to. Choose a place outside them`);
  const files = await writeBundle(host, host.engine.newFix({ id: host.takeId(), recipe }), output, control);
  return { title, ...checked, files };
}

const picksOf = ({ pick }: PreviewOptions) => pick && [...pick];

/** What installing a download would do to the places in `with`. */
export function preview(download: Input, options: PreviewOptions = {}): Promise<Preview> {
  return withOpen([download], options, (host, [scope = ""]) => {
    const { groups, hasInstall, leftOut, ...batch } = host.engine.preview({ scope, picks: picksOf(options) });
    const [verdict = "", ...contents] = batch.meaning;
    return { ...reportOf(host, [batch]), verdict, contents, groups, leftOut };
  });
}

/** Lays a download out as it goes into the game's folder in Documents, with the new AddIns.xml if it is an add-in. */
export function unpack(download: Input, output: string, options: PreviewOptions & Control = {}): Promise<Fixed> {
  return withOpen([download], options, (host, [scope = ""]) =>
    writeFix(host, { unpack: { scope, picks: picksOf(options) } }, output, options),
  );
}

/** What needs an installed mod, and which copies would be loaded again without it. */
export function previewRemoval(
  mod: string,
  inputs: readonly Input[],
  options: OpenOptions & Control = {},
): Promise<Report> {
  return withOpen(inputs, options, (host) => runReport(host, ["startRemoval", { name: mod }], options));
}

/** It writes nothing while a conflict has no winner. */
export function merge(inputs: readonly Input[], output: string, options: MergeOptions = {}): Promise<MergeResult> {
  const { base, prefer } = options;
  if (prefer !== undefined && !(Number.isInteger(prefer) && prefer >= 1 && prefer <= inputs.length))
    return Promise.reject(invalid(`the input that wins is one from 1 to ${inputs.length}`));
  return withOpen([], options, async (host) => {
    const addresses = inputs.map((input) => host.addHidden(input));
    const { conflicts, isSettled, bytes } = host.engine.merge({
      inputs: addresses,
      base: base === undefined ? undefined : host.addHidden(base),
      preferred: prefer === undefined ? undefined : prefer - 1,
    });
    if (isSettled) await writeFile(host, output, (file) => file.write(bytes, 0));
    const places = addresses.map((address) => host.placeOf(address));
    const findings = conflicts.flatMap(({ label, field, base: before, values }) =>
      places.slice(0, 1).map((first) => ({
        ...first,
        ...(field && { field }),
        kind: "conflict",
        severity: isSettled ? ("note" as const) : ("error" as const),
        label,
        text: values.join(" | "),
        ...(before !== undefined && { before }),
        related: places.map((place, index) => ({ ...place, note: values[index] ?? "" })),
      })),
    );
    return { isWritten: isSettled, conflicts: findings };
  });
}

/** A copy of a mod in which a row has another id. `newId` may be left undefined for a free one. */
export function renumber(
  prefix: string,
  oldId: number | string,
  newId: number | string | undefined,
  mod: Input,
  output: string,
  options: OpenOptions & Control = {},
): Promise<Fixed> {
  return withOpen([mod], options, (host, [scope]) =>
    writeFix(host, { renumber: { prefix, oldId: String(oldId), newId: String(newId ?? ""), scope } }, output, options),
  );
}

/** The files that mend AddIns.xml and the character creator's lists. A DAZIP among the inputs is unpacked too. */
export function repair(
  inputs: readonly Input[],
  output: string,
  options: OpenOptions & Control & { addUnlisted?: boolean | undefined } = {},
): Promise<Fixed> {
  return withOpen(inputs, options, (host) =>
    writeFix(host, { addsUnlisted: options.addUnlisted || undefined }, output, options),
  );
}
