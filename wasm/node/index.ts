// The JavaScript API of the package. docs/javascript-api.md is its manual.
import { invalid } from "../error.ts";
import type { CardReport, Collection, Input, OpenOptions, Report, ReportControl, Resource } from "./api.ts";
import { OpenCollection, recoverMentionedNames, runReport } from "./collection.ts";
import { Host } from "./host.ts";
import { OpenResource } from "./resource.ts";
import { saveIn } from "./slots.ts";

export { ErfscopeError, type ErrorKind } from "../error.ts";
export type * from "./api.ts";
export { merge, preview, previewRemoval, renumber, repair, unpack } from "./mods.ts";
export { pack } from "./pack.ts";
export { savegame } from "./savegame.ts";

/** Opens one file. Only an archive's table of contents is read. */
export async function open(input: Input, options: OpenOptions = {}): Promise<Resource> {
  const { host, scopes } = await Host.open([input], options);
  const [scope = ""] = scopes;
  if (!scope.startsWith("dir:")) return new OpenResource(host, scope);
  host.close();
  throw invalid(`${input} is a folder, where a file is needed`);
}

/** The card of a file, of an archive's entry, or of the save in a slot's folder. */
export async function show(
  input: Input,
  options: OpenOptions & { entry?: string | undefined } = {},
): Promise<CardReport> {
  const { host, scopes } = await Host.open([input], options);
  try {
    const [scope = ""] = scopes;
    const resource = new OpenResource(host, scope.startsWith("dir:") ? saveIn(host, scope, String(input)) : scope);
    return (options.entry === undefined ? resource : resource.entry(options.entry)).card();
  } finally {
    host.close();
  }
}

/** Opens files and folders as one, with every archive in them. */
export async function openAll(inputs: readonly Input[], options: OpenOptions = {}): Promise<Collection> {
  const { host, scopes } = await Host.open(inputs, options);
  await recoverMentionedNames(host);
  return new OpenCollection(host, scopes);
}

/** Compares two resources, or two archives or folders. */
export async function diff(a: Input, b: Input, options: OpenOptions & ReportControl = {}): Promise<Report> {
  const { host, scopes } = await Host.open([a, b], options);
  try {
    return await runReport(host, ["startComparison", { first: scopes[0] ?? "", second: scopes[1] ?? "" }], options);
  } finally {
    host.close();
  }
}
