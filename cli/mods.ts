// The commands that say what a download would do, and that write fixes.
import { counted } from "../wasm/counts.ts";
import * as api from "../wasm/node/index.ts";
import { type Call, type Command, DONE, FOUND, GAME_OPTIONS, required, WrongCall } from "./command.ts";
import { MANY, placeOf, print } from "./reports.ts";
import { printJson, printLines, warn } from "./terminal.ts";

const READING: Command["options"] = ["json", "password", "names", "encoding", ...GAME_OPTIONS];
const FATES = ["new", "replaces", "hidden", "not-loaded"];

const hasError = ({ findings }: api.Report) => findings.some(({ severity }) => severity === "error");

function findingLine(finding: api.ReportItem): string {
  const { kind, severity, label, text, advice } = finding;
  if (FATES.includes(kind)) return `${kind}: ${label}${kind === "new" ? "" : `: ${text}`}`;
  return `${severity}: ${kind}: ${placeOf(finding)}: ${text}${advice ? `. ${advice}` : ""}`;
}

function printFix({ options }: Call, output: string, fixed: api.Fixed): number {
  const { title, files, notes, unfollowed, gone, came, remaining, winner } = fixed;
  const marked = (mark: string, lines: string[]) => lines.map((line) => `${mark}: ${line}`);
  const lines = [
    files.length > 0
      ? `${title}: wrote ${output}`
      : "Nothing that this command mends was found, so nothing was written.",
    ...files.map((file) => `  ${file}`),
    ...notes,
    ...marked("not followed", unfollowed),
    ...(winner ? [winner] : []),
    ...marked("mended", gone),
    ...marked("remains", remaining),
    ...marked("new problem", came),
    ...(files.length > 0 && came.length === 0
      ? ["With it laid over these files, the checks find no new problem."]
      : []),
  ];
  options.json ? printJson(fixed) : printLines(lines);
  return came.length > 0 ? FOUND : DONE;
}

async function previewRemoval(call: Call, mod: string): Promise<number> {
  const places = required(call.options.with, "--with PATH");
  const report = await call.controlled("Looking", (control) =>
    api.previewRemoval(mod, places, { ...call.opening, ...control, with: [] }),
  );
  const isNeeded = report.findings.some(({ kind }) => kind === "needed");
  print(call, report, (findings) => [
    isNeeded ? `Something needs ${mod}.` : `Nothing needs ${mod}, of ${counted(report.examined, "file")} examined.`,
    ...findings.map(findingLine),
  ]);
  return hasError(report) ? FOUND : DONE;
}

export const preview: Command = {
  usage: "DOWNLOAD [--with PATH]... [--pick OPTION]... [-o DIR] | MOD --remove --with PATH...",
  does: "says what installing a download, or removing a mod, would do; with -o it unpacks it for installing",
  operands: [1, 1],
  options: ["with", "pick", "remove", "output", ...READING],
  async run(call) {
    const {
      operands: [download = ""],
      options,
      opening,
    } = call;
    if (options.remove) return previewRemoval(call, download);
    const choice = { ...opening, pick: options.pick };
    const { output } = options;
    if (output)
      return printFix(
        call,
        output,
        await call.controlled("Unpacking", (control) => api.unpack(download, output, { ...choice, ...control })),
      );
    const report = await api.preview(download, choice);
    print(call, report, (findings) => [
      ...[report.verdict, ...report.contents].map((sentence) => `${sentence}.`),
      ...report.groups.flatMap(({ name, options: all }) => [
        `Options of ${name}, for --pick:`,
        ...all.map((option) => `  [${option.isChosen ? "x" : " "}] ${option.name}`),
      ]),
      ...findings.map(findingLine),
      ...report.leftOut.map((path) => `not installed: ${path}`),
    ]);
    return hasError(report) ? FOUND : DONE;
  },
};

export const merge: Command = {
  usage: "A B... [--base FILE] [--prefer N] -o OUT",
  does: "writes one table, talk table, GFF or chargenmorphcfg.xml with the changes of all",
  operands: [2, MANY],
  pathsFrom: 0,
  options: ["base", "prefer", "output", "json", "encoding"],
  async run({ operands, options, opening }) {
    const output = required(options.output, "-o OUT");
    const prefer = options.prefer === undefined ? undefined : Number(options.prefer);
    if (prefer !== undefined && !operands.some((_, index) => index + 1 === prefer))
      throw new WrongCall(`--prefer takes a number from 1 to ${operands.length}, not "${options.prefer}"`);
    const { isWritten, conflicts } = await api.merge(operands, output, { ...opening, base: options.base, prefer });
    const lines = conflicts.flatMap(({ label, before, related }) => [
      `conflict: ${label}${isWritten ? `, settled for ${operands[(prefer ?? 1) - 1]}` : ""}`,
      ...(before === undefined ? [] : [`  base: ${before}`]),
      ...related.map(({ path, note }, index) => `  ${index + 1}. ${path}: ${note}`),
    ]);
    options.json ? printJson(conflicts) : printLines([...lines, ...(isWritten ? [`Wrote ${output}`] : [])]);
    if (!isWritten) warn("nothing was written. --prefer N names the input that wins the conflicts");
    return isWritten ? DONE : FOUND;
  },
};

export const renumber: Command = {
  usage: "PREFIX OLD NEW MOD [--with PATH]... -o DIR",
  does: "writes a copy of a mod in which a row has another id, as has all that uses it. NEW may be free",
  operands: [4, 4],
  options: ["with", "output", ...READING],
  async run(call) {
    const [prefix = "", oldId = "", newId, mod = ""] = call.operands;
    const output = required(call.options.output, "-o DIR");
    const fixed = await call.controlled("Writing", (control) =>
      api.renumber(prefix, oldId, newId === "free" ? undefined : newId, mod, output, { ...call.opening, ...control }),
    );
    return printFix(call, output, fixed);
  },
};

export const repair: Command = {
  usage: "PATH... -o DIR [--add-unlisted]",
  does: "writes the files that mend AddIns.xml and the character creator's lists, laid out for Documents",
  operands: [1, MANY],
  pathsFrom: 0,
  options: ["output", "add-unlisted", ...READING],
  async run(call) {
    const output = required(call.options.output, "-o DIR");
    const fixed = await call.controlled("Writing", (control) =>
      api.repair(call.operands, output, { ...call.opening, ...control, addUnlisted: call.options["add-unlisted"] }),
    );
    return printFix(call, output, fixed);
  },
};
