// The commands that say what the game will make of some files.
import { isatty } from "node:tty";
import { counted } from "../wasm/counts.ts";
import { byHiding, byMod } from "../wasm/mods.ts";
import { openAll, type Report, type ReportItem } from "../wasm/node/index.ts";
import { fileNameOf } from "../wasm/paths.ts";
import { type Command, DONE, FOUND } from "./command.ts";
import { asFound, MANY, OPTIONS, openForReport, placeOf, print } from "./reports.ts";
import { printText, warn } from "./terminal.ts";

const needsAction = ({ severity }: ReportItem) => severity !== "note";

function coverageOf({ examined, scope, skipped }: Report): string {
  const leftOut = skipped.length > 0 ? "; what was skipped is named below" : "";
  return `Examined ${counted(examined, "file")}, for ${scope}${leftOut}.`;
}

export const which: Command = {
  usage: "NAME PATH...",
  does: "shows every copy of a name in the game's order, and why it wins or does not",
  operands: [2, MANY],
  pathsFrom: 1,
  options: OPTIONS,
  async run(call) {
    const [name = "", ...paths] = call.operands;
    const report = (await openAll(paths, call.opening)).which(name);
    print(call, report, (copies) => copies.flatMap(({ kind, path, text }) => [`${kind}: ${path}`, `  ${text}`]));
    if (report.findings.length > 0) return DONE;
    warn(`${name} is not among these files`);
    return FOUND;
  },
};

export const table: Command = {
  usage: "PREFIX PATH...",
  does: "prints the table that the game merges from the GDA files of a prefix, as CSV",
  operands: [2, MANY],
  pathsFrom: 1,
  options: OPTIONS.filter((option) => option !== "json"),
  async run(call) {
    const [prefix = "", ...paths] = call.operands;
    const { csv, notes } = (await openAll(paths, call.opening)).table(prefix);
    printText(csv);
    for (const note of notes) warn(note);
    return DONE;
  },
};

function conflictLines({ name, text, related }: ReportItem): string[] {
  return [
    `${fileNameOf(name)}: ${text}`,
    ...related.map(({ path, note }, index) => `  ${index + 1}. ${path}${note && ` (${note})`}`),
  ];
}

export const conflicts: Command = {
  usage: "PATH...",
  does: "shows the names that have several copies, and which one the game is likely to load",
  operands: [1, MANY],
  pathsFrom: 0,
  options: OPTIONS,
  async run(call) {
    const collection = await openForReport(call.operands, call);
    const onFindings = asFound(call, (finding) => (needsAction(finding) ? conflictLines(finding) : []));
    const report = await call.controlled("Comparing", (control) => collection.conflicts({ ...control, onFindings }));
    const pressing = report.findings.filter(needsAction);
    const notes = report.findings.filter((finding) => !needsAction(finding));
    const none = report.skipped.length > 0 ? "No conflicts among the files that were examined." : "No conflicts.";
    print(call, report, () => [
      ...(pressing.length > 0 ? [] : [none]),
      ...notes.flatMap(conflictLines),
      ...byHiding(pressing).map(({ title }) => `${title}.`),
      coverageOf(report),
    ]);
    return pressing.length > 0 ? FOUND : DONE;
  },
};

function problemLine(finding: ReportItem): string {
  const { severity, text, effect, advice } = finding;
  const more = [effect, advice].filter(Boolean).join(" ");
  return `${placeOf(finding)}: ${severity}: ${text}${more && `. ${more}`}`;
}

function checkSummary({ findings, examined, skipped }: Report): string {
  const problems = findings.filter(needsAction).length;
  const none = skipped.length > 0 ? "nothing to mend in those" : "no problems";
  const outcome = problems === 0 ? none : `${problems} to mend`;
  const leftOut = skipped.length > 0 ? " Some files were not checked." : "";
  return `Checked ${examined}: ${outcome}, ${findings.length - problems} to note.${leftOut}`;
}

export const check: Command = {
  usage: "PATH...",
  does: "looks for problems in a mod or an install",
  operands: [1, MANY],
  pathsFrom: 0,
  options: OPTIONS,
  async run(call) {
    const collection = await openForReport(call.operands, call);
    // A person sees each as it is found. A program gets them by severity, so only errors can come before the end.
    const comesAtOnce = ({ severity }: ReportItem) => severity === "error" || isatty(1);
    const onFindings = asFound(call, (finding) => (comesAtOnce(finding) ? [problemLine(finding)] : []));
    const report = await call.controlled("Checking", (control) => collection.check({ ...control, onFindings }));
    const findings = ["error", "warning", "note"].flatMap((severity) =>
      report.findings.filter((finding) => finding.severity === severity),
    );
    const mods = byMod(findings.filter(needsAction));
    print(call, { ...report, findings }, () => [
      ...findings.filter((finding) => !comesAtOnce(finding)).map(problemLine),
      ...(mods.length > 1 ? mods.map(({ title, items }) => `${title}: ${items.length} to mend`) : []),
      `This holds for ${report.scope}.`,
      checkSummary(report),
    ]);
    return mods.length > 0 ? FOUND : DONE;
  },
};
