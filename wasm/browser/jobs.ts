// Bulk work over the pool, with progress and cancelling.
import { run } from "../journal.ts";
import type { BatchReport, Extracting, ExtractionPlan, JobRequest, PackOrder } from "../types.ts";
import type { Remote } from "./engine-worker.ts";
import type { Pool } from "./pool.ts";
import type { Target, Written } from "./writing.ts";

export interface Control {
  signal: AbortSignal;
  /** From 0 to 1. */
  onProgress(share: number): void;
}

export type Extracted = Written & Pick<ExtractionPlan, "renamed">;

async function drain(worker: Remote, signal: AbortSignal, onBytes: (more: number) => void): Promise<Written> {
  for (let done = 0; ; ) {
    signal.throwIfAborted();
    const step = await worker.writeSome();
    onBytes(step.done - done);
    done = step.done;
    if ("files" in step) return step;
  }
}

async function withTarget<T>(worker: Remote, target: Target, work: () => Promise<T>): Promise<T> {
  await worker.setTarget(target);
  try {
    return await work();
  } finally {
    await worker.closeOutput().catch(() => undefined);
  }
}

function byteCounter(total: number, control: Control) {
  let done = 0;
  return (more: number) => {
    done += more;
    control.onProgress(done / Math.max(total, 1));
  };
}

type Work = (worker: Remote, signal: AbortSignal) => Promise<void>;

/**
 * The workers of one job. The first failure stops the others, and is thrown once they have all stopped. One that comes
 * after the open files have changed stays out, since it would cut other batches.
 */
function team(pool: Pool, signal: AbortSignal, interruption?: AbortSignal) {
  const failure = new AbortController();
  const either = AbortSignal.any([signal, failure.signal]);
  let common: number | undefined;
  const join = (work: Work) =>
    pool.borrow(
      async (worker, state) => {
        common ??= state;
        if (state === common) await work(worker, either);
      },
      { signal: either, interruption },
    );
  return async (count: number, work: Work) => {
    await Promise.all(
      Array.from({ length: Math.min(count, pool.size) }, () =>
        join(work).catch((error: unknown) => failure.abort(error)),
      ),
    );
    either.throwIfAborted();
  };
}

export async function extractToFolder(
  pool: Pool,
  what: Extracting,
  plan: ExtractionPlan,
  folder: Target,
  control: Control,
): Promise<Extracted> {
  const totals: Written = { done: 0, files: 0, failures: [] };
  const count = byteCounter(plan.bytes, control);
  let next = 0;
  await team(pool, control.signal)(plan.batches, (worker, signal) =>
    withTarget(worker, folder, async () => {
      await worker.planExtraction(what);
      while (next < plan.batches) {
        await worker.beginBatch({ batch: next++ });
        const written = await drain(worker, signal, count);
        totals.files += written.files;
        totals.failures.push(...written.failures);
      }
    }),
  );
  return { ...totals, renamed: plan.renamed };
}

/** One resource as it is, or a selection as a ZIP. */
export function extractToFile(pool: Pool, what: Extracting, file: Target, control: Control): Promise<Extracted> {
  return pool.borrow((worker) =>
    withTarget(worker, file, async () => {
      const plan = await worker.planExtraction(what);
      await (what.whole ? worker.beginBatch({ batch: 0 }) : worker.beginZip());
      return { ...(await drain(worker, control.signal, byteCounter(plan.bytes, control))), renamed: plan.renamed };
    }),
  );
}

export function pack(pool: Pool, order: PackOrder, file: Target, control: Control): Promise<Written> {
  return pool.borrow((worker) =>
    withTarget(worker, file, async () => {
      const bytes = await worker.beginPack(order);
      return drain(worker, control.signal, byteCounter(bytes, control));
    }),
  );
}

/** Whatever its text, a search first opens the files and reads their names and talk tables. That is kept. */
export function prepareSearch(pool: Pool): Promise<void> {
  return pool.prepare((worker) => worker.startSearch({ text: "a search", field: "", type: "" }));
}

/** Runs a search or a report. Batches arrive as they finish, each with its number; `onBatch` can end it by returning true. */
export async function runReport(
  pool: Pool,
  request: JobRequest,
  control: Control,
  onBatch: (batch: BatchReport, number: number) => unknown,
) {
  let next = 0;
  let done = 0;
  const finished = Promise.withResolvers<void>();
  const work = async (worker: Remote, signal: AbortSignal, onCount?: (batches: number) => void) => {
    const batches = await (run(worker, { name: request[0], argument: request[1] }) as Promise<number>);
    onCount?.(batches);
    while (next < batches) {
      signal.throwIfAborted();
      const number = next++;
      const batch = await worker.runBatch({ batch: number });
      signal.throwIfAborted();
      control.onProgress(++done / batches);
      if (onBatch(batch, number) === true || done === batches) {
        next = batches;
        finished.resolve();
      }
    }
  };
  // More workers join only a long job, since each has to open everything first. The end does not wait for them to.
  const stop = new AbortController();
  const signal = AbortSignal.any([control.signal, stop.signal]);
  const onWorkers = team(pool, signal, control.signal);
  const join = (batches: number) => {
    const others = Math.min(pool.size - 1, Math.floor(batches / 4));
    onWorkers(others, work).catch(finished.reject);
  };
  signal.addEventListener("abort", () => finished.reject(signal.reason));
  control.signal.throwIfAborted();
  onWorkers(1, (worker, either) => work(worker, either, join)).catch(finished.reject);
  await finished.promise.finally(() => stop.abort());
}

/** The same on the page's own worker, which has read every table of contents already. The page is answered in between. */
export async function runReportInPlace(
  pool: Pool,
  request: JobRequest,
  control: Control,
  onBatch: (batch: BatchReport) => unknown,
) {
  const batches = await (run(pool.main, { name: request[0], argument: request[1] }) as Promise<number>);
  for (let batch = 0; batch < batches; batch++) {
    control.signal.throwIfAborted();
    const report = await pool.main.runBatch({ batch });
    control.signal.throwIfAborted();
    onBatch(report);
    control.onProgress((batch + 1) / batches);
  }
}
