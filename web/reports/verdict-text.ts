// The verdict on an install in words, for the page and for a forum.
import { byHiding, byMod, type ModGroup } from "../../wasm/mods.ts";
import type { Found, Overview, PostedLine, Severity } from "../../wasm/types.ts";
import { counted, fileNameOf, grouped, sentence } from "../format.ts";
import { isConflict } from "./Explanation.tsx";
import type { Report } from "./report.ts";

/** A forum post has a limit, and so has a reader. */
export const MOST_OF_A_GROUP = 10;
const MOST_SKIPPED_POSTED = 20;

export interface Section {
  title: string;
  severity: Severity;
  count: number;
  groups: ModGroup<Found>[];
}

export function sectionsOf(findings: Found[]): Section[] {
  const section = (title: string, severity: Severity, ofConflicts: boolean): Section => {
    const some = findings.filter(
      (one) => one.kind !== "identical" && one.severity === severity && isConflict(one) === ofConflicts,
    );
    return { title, severity, count: some.length, groups: ofConflicts ? byHiding(some) : byMod(some) };
  };
  return [
    section("Errors", "error", false),
    section("Warnings", "warning", false),
    section("Conflicts between mods", "warning", true),
    section("Game files that mods replace", "note", true),
    section("Notes", "note", false),
  ].filter(({ count }) => count > 0);
}

export function headlineOf(report: Report): string {
  const pressing = report.findings.value.filter(({ severity }) => severity !== "note");
  const conflicts = pressing.filter(isConflict).length;
  const errors = pressing.filter(({ severity }) => severity === "error").length;
  const counts = { error: errors, warning: pressing.length - errors - conflicts, conflict: conflicts };
  const found = Object.entries(counts).flatMap(([what, count]) => (count > 0 ? [counted(count, what)] : []));
  const state = report.state.value;
  if (state === "running") return found.length > 0 ? `So far: ${found.join(", ")}…` : "Checking…";
  if (state !== "done")
    return `The check did not finish${found.length > 0 ? `. Until then: ${found.join(", ")}` : ""}.`;
  if (found.length > 0) return `Found ${found.join(", ")}.`;
  return report.examined.value > 0
    ? "Nothing to mend in what was examined."
    : "No mods to check, and the add-ins are in order.";
}

export function gameLine({ game, addIns, mods }: Overview): string {
  const on = addIns.filter(({ isOn }) => isOn).length;
  return `${game} · ${counted(on, "add-in")} on, ${grouped(addIns.length - on)} off · ${counted(mods.length, "mod")}`;
}

/** What is not open cannot be judged. */
export function missingHalf({ hasInstall, hasDocuments }: Overview): string | undefined {
  if (!hasInstall)
    return "The game's own folder is not open, so its files and tables were not compared with the mods'.";
  return hasDocuments ? undefined : "The game's folder in Documents is not open. Most mods and AddIns.xml are there.";
}

export function coverageOf(report: Report): string {
  return `Examined ${counted(report.examined.value, "file")} of mods and the lists of add-ins, for ${report.scope.value}. The game's own files are taken as sound.`;
}

function postedGroup({ title, items }: ModGroup<Found>): PostedLine[] {
  const lineOf = (one: Found) => ({
    text: `  - ${isConflict(one) ? fileNameOf(one.name) : sentence(one.text)}`,
    address: one.address,
  });
  const more = items.length - MOST_OF_A_GROUP;
  return [
    { text: `${title}:` },
    ...items.slice(0, MOST_OF_A_GROUP).map(lineOf),
    ...(more > 0 ? [{ text: `  and ${grouped(more)} more` }] : []),
  ];
}

export function postedLines(overview: Overview, report: Report): PostedLine[] {
  const off = overview.addIns.filter(({ isOn }) => !isOn).map(({ title }) => title);
  const skipped = report.skipped.value;
  const plain = (lines: (string | false | undefined)[]) =>
    lines.flatMap((text) => (typeof text === "string" ? [{ text }] : []));
  return [
    ...plain([
      gameLine(overview),
      headlineOf(report),
      overview.mods.length > 0 && `Mods: ${overview.mods.map(({ name }) => name).join(", ")}`,
      off.length > 0 && `Off: ${off.join(", ")}`,
    ]),
    ...sectionsOf(report.findings.value)
      .filter(({ severity }) => severity !== "note")
      .flatMap(({ title, groups }) => [...plain(["", title.toUpperCase()]), ...groups.flatMap(postedGroup)]),
    ...plain([
      "",
      coverageOf(report),
      missingHalf(overview),
      ...skipped.slice(0, MOST_SKIPPED_POSTED).map((line) => `Left out: ${line}`),
      skipped.length > MOST_SKIPPED_POSTED && `and ${grouped(skipped.length - MOST_SKIPPED_POSTED)} more left out`,
    ]),
  ];
}
