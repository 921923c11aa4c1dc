// A search or a report while it runs, and afterwards.
import { batch, signal } from "@preact/signals";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { type Control, runReport, runReportInPlace } from "../../wasm/browser/jobs.ts";
import type { BatchReport, Found, JobRequest } from "../../wasm/types.ts";
import { grouped } from "../format.ts";
import { foldersWithHoles } from "../memory/recent.ts";
import { pool, revision } from "../state/engine.ts";
import { runJob } from "../state/jobs.ts";
import { isCancellation } from "../state/notices.ts";
import { whenFilled } from "../state/opening.ts";

const MOST_MATCHES = 50_000;
const MOST_NOTES = 5000;

export function holesIn(folder: string): string {
  return `${folder}: the browser may have hidden files and folders whose names have a ~, or begin or end with a space`;
}

export class Report {
  readonly findings = signal<Found[]>([]);
  readonly skipped = signal<string[]>([]);
  readonly examined = signal(0);
  readonly scope = signal("");
  readonly meaning = signal<string[]>([]);
  readonly state = signal<"running" | "done" | "cancelled" | "failed">("running");
  readonly request: JobRequest;
  /** What was open when it began. */
  readonly revision = revision.peek();
  error: unknown;
  readonly #stop = new AbortController();
  #notes = 0;

  constructor(label: string, request: JobRequest) {
    this.request = request;
    const runner = request[0] === "startVerdict" ? runReportInPlace : runReport;
    const run = async (control: Control) => {
      await whenFilled();
      await runner(pool, request, control, (more) => this.#add(more));
      this.skipped.value = [...foldersWithHoles.value.map(holesIn), ...this.skipped.value];
    };
    runJob(label, run, this.#stop.signal).then(
      () => this.#end("done"),
      (error: unknown) => this.#end(isCancellation(error) ? "cancelled" : "failed", error),
    );
  }

  cancel() {
    this.#stop.abort();
  }

  #end(state: "done" | "cancelled" | "failed", error?: unknown) {
    this.error = error;
    if (this.#notes > MOST_NOTES)
      this.skipped.value = [...this.skipped.value, `${grouped(this.#notes - MOST_NOTES)} more notes are not listed`];
    this.state.value = state;
  }

  /** True when there is enough. Notes are cut short without stopping, so that no error is missed. */
  #add({ findings, skipped, examined, scope, meaning }: BatchReport): boolean {
    const kept = findings
      .filter(({ severity }) => severity !== "note" || ++this.#notes <= MOST_NOTES)
      .map((one) => (one.namedLabel ? { ...one, label: one.namedLabel } : one));
    const isFull = this.request[0] === "startSearch" && this.findings.value.length + kept.length > MOST_MATCHES;
    const stopped = isFull
      ? [`The rest: the search stopped after ${grouped(MOST_MATCHES)} matches. Narrow it by field or type`]
      : [];
    batch(() => {
      if (kept.length > 0) this.findings.value = this.findings.value.concat(kept);
      this.skipped.value = [...new Set([...this.skipped.value, ...skipped, ...stopped])];
      this.examined.value += examined;
      if (meaning.length > 0) this.meaning.value = meaning;
      if (scope) this.scope.value = scope;
    });
    return isFull;
  }
}

/** A report that runs for as long as its component is shown, and again when the files change. */
export function useReport(label: string, request: JobRequest): Report {
  const report = useMemo(() => new Report(label, request), [JSON.stringify(request), revision.value]);
  useLayoutEffect(() => () => report.cancel(), [report]);
  return report;
}

/** A report that outlives its panel, and is made again only when the files have changed. */
export function keptReport(label: string, request: JobRequest) {
  const kept = signal<Report | undefined>(undefined);
  const restart = () => {
    kept.value?.cancel();
    kept.value = new Report(label, request);
  };
  const current = () => (kept.value?.revision === revision.value ? kept.value : undefined);
  return {
    current,
    restart,
    use(): Report | undefined {
      useLayoutEffect(() => void (current() || restart()), [revision.value]);
      return current();
    },
  };
}
