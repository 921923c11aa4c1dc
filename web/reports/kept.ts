import { keptReport } from "./report.ts";

export const conflicts = keptReport("Looking for conflicts", ["startConflicts"]);
export const problems = keptReport("Checking", ["startProblems"]);
export const verdict = keptReport("Checking the install", ["startVerdict"]);

/** The number beside a panel's name, once its report is complete. */
export function countOf(kept: typeof problems): number | undefined {
  const report = kept.current();
  return report?.state.value === "done"
    ? report.findings.value.filter(({ severity }) => severity !== "note").length
    : undefined;
}
