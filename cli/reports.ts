// The commands that look at many files as one.
import { diff as compare, type Entry, openAll, type Report, type ReportItem } from "../wasm/node/index.ts";
import { expectBulkWork } from "../wasm/node/spare-threads.ts";
import { pathOf } from "../wasm/paths.ts";
import { type Call, type Command, DONE, FOUND, GAME_OPTIONS } from "./command.ts";
import { printJson, printLines, warn } from "./terminal.ts";

export const MANY = Number.POSITIVE_INFINITY;
export const OPTIONS: Command["options"] = ["json", "password", "names", "encoding", ...GAME_OPTIONS];

/** For a command whose report reads everything. */
export function openForReport(paths: string[], { opening }: Call) {
  expectBulkWork();
  return openAll(paths, opening);
}

export function placeOf({ path, label }: ReportItem): string {
  return label ? `${path}: ${label}` : path;
}

/** With --json, the findings as an array. What was skipped goes to standard error either way. */
export function print({ options }: Call, report: Report, lines: (findings: ReportItem[]) => string[]) {
  options.json ? printJson(report.findings) : printLines(lines(report.findings));
  for (const skipped of report.skipped) warn(`skipped: ${skipped}`);
}

/** Prints each finding as it is found. JSON is one array, and waits for the end. */
export function asFound({ options }: Call, lines: (finding: ReportItem) => string[]) {
  return (findings: ReportItem[]) => void (options.json || printLines(findings.flatMap(lines)));
}

function entryLines(entries: Entry[], showsLocation: boolean): string[] {
  const width = entries.reduce((widest, { size }) => Math.max(widest, String(size).length), 0);
  return entries.map((entry) => {
    const { name, size, error } = entry;
    const path = showsLocation ? pathOf(entry) : name;
    return `${String(size).padStart(width)}  ${path}${error ? `  [${error}]` : ""}`;
  });
}

export const ls: Command = {
  usage: "PATH...",
  does: "lists the entries of archives and folders",
  operands: [1, MANY],
  pathsFrom: 0,
  options: OPTIONS,
  async run({ operands, options, opening }) {
    const collection = await openAll(operands, opening);
    const entries = collection.entries();
    const isOneArchive =
      operands.length === 1 &&
      entries.every(({ location, offset }) => offset !== undefined && location === operands[0]);
    options.json ? printJson(entries) : printLines(entryLines(entries, !isOneArchive));
    if (!isOneArchive) for (const fault of collection.faults()) warn(fault);
    // What is wrong with the files that were named counts. What is wrong deep in a folder stops nothing.
    const isNamed = (entry: Entry) => operands.includes(entry.offset === undefined ? pathOf(entry) : entry.location);
    return entries.some((entry) => entry.error && !entry.error.endsWith("unsupported") && isNamed(entry))
      ? FOUND
      : DONE;
  },
};

export const search: Command = {
  usage: "TEXT PATH... [--field NAME] [--type TYPE]",
  does: "finds a text or a whole number among the values of every resource",
  operands: [2, MANY],
  pathsFrom: 1,
  options: ["field", "type", ...OPTIONS],
  async run(call) {
    const [text = "", ...paths] = call.operands;
    const { field, type } = call.options;
    const collection = await openForReport(paths, call);
    const onFindings = asFound(call, (finding) => [`${placeOf(finding)}: ${finding.text}`]);
    const report = await call.controlled("Searching", (control) =>
      collection.search(text, { ...control, field, type, onFindings }),
    );
    print(call, report, () => []);
    if (report.findings.length === 0) warn(`no match in ${report.examined} resources`);
    return DONE;
  },
};

export const refs: Command = {
  usage: "NAME PATH...",
  does: "shows what a resource refers to, and what refers to it",
  operands: [2, MANY],
  pathsFrom: 1,
  options: OPTIONS,
  async run(call) {
    const [name = "", ...paths] = call.operands;
    const collection = await openForReport(paths, call);
    const from = await collection.references(name);
    const mark = ({ kind }: ReportItem) => (kind.startsWith("candidate") ? " [candidate]" : "");
    const references = from.findings.map(
      (one) => `  ${one.text}${mark(one)} -> ${one.related[0]?.path ?? "not found"}`,
    );
    if (!call.options.json)
      printLines([from.examined > 0 ? `${name} refers to:` : `${name} is not among these files.`, ...references]);
    const heading = ["Referenced by:"];
    const onFindings = asFound(call, (finding) => [...heading.splice(0), `  ${placeOf(finding)}${mark(finding)}`]);
    const to = await call.controlled("Searching", (control) => collection.referrers(name, { ...control, onFindings }));
    print(call, { ...to, findings: [...from.findings, ...to.findings] }, () =>
      to.findings.length > 0 ? [] : ["Nothing refers to it."],
    );
    return DONE;
  },
};

export const diff: Command = {
  usage: "A B",
  does: "compares two resources, saves, archives or folders",
  operands: [2, 2],
  options: OPTIONS,
  async run(call) {
    const [a = "", b = ""] = call.operands;
    const lineOf = ({ kind, label, before, text }: ReportItem) => {
      if (kind === "changed") return `~ changed ${label}: ${before} -> ${text}`;
      return kind === "added" ? `+ added ${label}: ${text}` : `- removed ${label}: ${before}`;
    };
    const onFindings = asFound(call, (finding) => [lineOf(finding)]);
    const report = await call.controlled("Comparing", (control) =>
      compare(a, b, { ...call.opening, ...control, onFindings }),
    );
    print(call, report, () => report.meaning ?? []);
    return report.findings.length > 0 ? FOUND : DONE;
  },
};
