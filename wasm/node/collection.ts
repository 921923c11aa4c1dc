import type { Call } from "../journal.ts";
import { pathOf } from "../paths.ts";
import type { BatchReport, Found, JobRequest, Located, Scope } from "../types.ts";
import type { Collection, Report, ReportControl, ReportItem, SearchOptions } from "./api.ts";
import type { Host } from "./host.ts";
import { breakably } from "./interruption.ts";
import { entriesOf } from "./resource.ts";
import { plan, type ReportTask } from "./tasks.ts";
import { type Job, runBatches } from "./threads.ts";

/** Addresses mean nothing outside the engine. A path does. */
function withPath<T extends Located>({ address: _, ...rest }: T) {
  return { path: pathOf(rest), ...rest };
}

function itemOf(finding: Found): ReportItem {
  return { ...withPath(finding), related: finding.related.map(withPath) };
}

export function reportOf(host: Host, batches: BatchReport[]): Report {
  const scope = batches.find((batch) => batch.scope)?.scope;
  const meaning = batches.flatMap((batch) => batch.meaning);
  return {
    findings: batches.flatMap((batch) => batch.findings.map(itemOf)),
    skipped: [...new Set([...host.unreadable, ...batches.flatMap((batch) => batch.skipped)])],
    examined: batches.reduce((sum, batch) => sum + batch.examined, 0),
    ...(scope && { scope }),
    ...(meaning.length > 0 && { meaning }),
  };
}

/** Does once what every thread would otherwise do for itself. */
function withCommonWork({ engine }: Host, request: JobRequest): JobRequest {
  if (request[0] !== "startSearch") return request;
  const [name, query] = request;
  return [name, { ...query, spoken: breakably(() => engine.spokenLinesOf(query)) }];
}

/** What the other threads can do while they wait for a search's spoken lines. */
function rehearsalOf(request: JobRequest): Call[] {
  return request[0] === "startSearch" ? [{ name: "readTablesForSearch", argument: request[1] }] : [];
}

export async function runReport(host: Host, request: JobRequest, control: ReportControl = {}): Promise<Report> {
  const job: Job<ReportTask> = {
    bytes: host.openBytes,
    writes: false,
    makeTask: () => ({ name: "report", request: withCommonWork(host, request) }),
    rehearsal: rehearsalOf(request),
    countBatches: (task) => plan(host, task),
  };
  const tell = ({ findings }: BatchReport) => {
    if (findings.length > 0) control.onFindings?.(findings.map(itemOf));
    return false;
  };
  return reportOf(host, await runBatches(host, job, control, tell));
}

/** Names what it can of Dragon Age II's nameless entries, from the texts in the other resources. */
export async function recoverMentionedNames(host: Host) {
  if (!host.hasNamelessEntries()) return;
  const { findings } = await runReport(host, ["startNaming"]);
  host.recoverNames({ name: "names", bytes: Buffer.from(findings.map(({ text }) => text).join("\n")) });
}

export class OpenCollection implements Collection {
  readonly #host: Host;
  readonly #scopes: Scope[];

  constructor(host: Host, scopes: Scope[]) {
    this.#host = host;
    this.#scopes = scopes;
  }

  entries() {
    return entriesOf(this.#host, this.#scopes.length === 1 ? (this.#scopes[0] ?? "") : "");
  }

  faults() {
    const rows = this.#host.engine.sources().rows;
    const locked = rows
      .filter((row) => row.locked)
      .map(({ name }) => `${name}: it is encrypted, and has not been unlocked`);
    return [...this.#host.unreadable, ...locked];
  }

  search(text: string, options: SearchOptions = {}) {
    return runReport(
      this.#host,
      ["startSearch", { text, field: options.field ?? "", type: options.type ?? "" }],
      options,
    );
  }

  references(name: string, control?: ReportControl) {
    return runReport(this.#host, ["startReferencesOf", { name }], control);
  }

  referrers(name: string, control?: ReportControl) {
    return runReport(this.#host, ["startReferrers", { name }], control);
  }

  conflicts(control?: ReportControl) {
    return runReport(this.#host, ["startConflicts"], control);
  }

  check(control?: ReportControl) {
    return runReport(this.#host, ["startProblems"], control);
  }

  which(name: string) {
    return reportOf(this.#host, [this.#host.engine.which({ name })]);
  }

  table(prefix: string) {
    const { bytes, notes } = this.#host.engine.mergedCsv({ name: prefix });
    return { csv: Buffer.from(bytes).toString(), notes: [...this.faults(), ...notes] };
  }

  close() {
    this.#host.close();
  }
}
