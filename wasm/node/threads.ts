// Spreads numbered batches over threads. The calling thread works too, so small jobs never wait for one to start.
import { setImmediate as breathe } from "node:timers/promises";
import type { Worker } from "node:worker_threads";
import { ErfscopeError } from "../error.ts";
import type { Call } from "../journal.ts";
import type { Fault } from "../types.ts";
import type { Control } from "./api.ts";
import type { Host } from "./host.ts";
import { breakably } from "./interruption.ts";
import { BYTES_FOR_AN_EARLY_START, MOST_HELPERS, takeThread } from "./spare-threads.ts";
import { runBatch, type Task } from "./tasks.ts";

/** Starting a thread takes about as long as this many batches. */
const BATCHES_PER_THREAD = 3;
/** In a break, a thread hears of signals and of the others' results. */
const MILLISECONDS_BETWEEN_BREAKS = 20;

/** The cells of the memory that the threads share. */
const STOPPED = 0;
const BUSY = 1;
/** While it is 1, no batch is begun. */
const HELD = 2;

/** More than the files that an engine can hold make up. */
const MOST_BATCHES = 1 << 24;

export interface Assignment {
  task: Task;
  shared: Int32Array;
  /** A cell for each batch, which is 1 once a thread has taken that. */
  taken: Uint8Array<SharedArrayBuffer>;
}

export interface Job<T extends Task> {
  /** About how much it reads, as far as that is known before the plan. */
  bytes: number;
  writes: boolean;
  /** Meanwhile, the other threads open the files, and then run the rehearsal. */
  makeTask(): T;
  /** Calls after which planning the task has less to read. */
  rehearsal?: Call[];
  /** It plans the task in this thread. Meanwhile, the others plan it in theirs. If it writes, they then wait for this. */
  countBatches(task: T): number;
}

export type Report = { batch: number; result: unknown } | { batch: number; failure: Fault };
type Reporter = (report: Report) => void;

/** In their order, after those for which this thread has less to read than the others. */
function preferredOrder({ engine }: Host, task: Task, batches: number): number[] {
  const atHand = task.name === "report" && batches > 0 ? engine.batchesAtHand() : [];
  return [...atHand, ...Array(batches).keys()];
}

/** Takes batches until none is left. A task yields between its chunks, and is closed if the job has stopped. */
function* takeBatches(host: Host, assignment: Assignment, batches: number, report: Reporter): Generator<void> {
  const { task, shared, taken } = assignment;
  taken.buffer.grow(batches);
  for (const batch of preferredOrder(host, task, batches)) {
    if (Atomics.load(shared, STOPPED) !== 0) return;
    if (Atomics.exchange(taken, batch, 1) === 1) continue;
    Atomics.add(shared, BUSY, 1);
    try {
      const steps = runBatch(host, task, batch);
      for (let step = steps.next(); ; step = steps.next()) {
        if (step.done) report({ batch, result: step.value });
        yield;
        if (step.done) break;
        if (Atomics.load(shared, STOPPED) !== 0) return void steps.return(undefined);
      }
    } catch (error) {
      if (!(error instanceof ErfscopeError)) throw error;
      return report({ batch, failure: { kind: error.kind, message: error.message } });
    } finally {
      Atomics.sub(shared, BUSY, 1);
    }
  }
}

/** The task has been planned in this host, as that many batches. */
export async function work(host: Host, assignment: Assignment, batches: number, report: Reporter) {
  Atomics.wait(assignment.shared, HELD, 1);
  const steps = takeBatches(host, assignment, batches, report);
  const workAWhile = () => {
    const end = performance.now() + MILLISECONDS_BETWEEN_BREAKS;
    while (!steps.next().done) if (performance.now() > end) return "unfinished";
    return "finished";
  };
  while ((assignment.task.name === "report" ? breakably(workAWhile) : workAWhile()) === "unfinished") await breathe();
}

/** Each batch's result, in their order. `onResult` gets them in that order too, and ends the job by returning true. */
export async function runBatches<T extends Task, Result>(
  host: Host,
  job: Job<T>,
  control: Control,
  onResult?: (result: Result) => boolean,
): Promise<Result[]> {
  const shared = new Int32Array(new SharedArrayBuffer(12)).fill(Number(job.writes), HELD);
  const taken = new Uint8Array(new SharedArrayBuffer(0, { maxByteLength: MOST_BATCHES }));
  let batches = 0;
  const results = new Map<number, Result>();
  let told = 0;
  let failure: unknown;
  let wake: () => void = () => undefined;
  const stop = (error?: unknown) => {
    failure ??= error;
    Atomics.store(shared, STOPPED, 1);
    wake();
  };
  const report = (message: Report) => {
    if ("failure" in message) return stop(new ErfscopeError(message.failure));
    results.set(message.batch, message.result as Result);
    control.onProgress?.(results.size / batches);
    try {
      for (; results.has(told); told++) if (onResult?.(results.get(told) as Result)) return stop();
    } catch (error) {
      return stop(error);
    }
    if (results.size === batches) stop();
  };
  const abort = () => stop(control.signal?.reason);
  control.signal?.throwIfAborted();
  control.signal?.addEventListener("abort", abort);

  const threads: Worker[] = [];
  const haveThreads = (count: number, assignment?: Assignment) => {
    while (threads.length < Math.min(MOST_HELPERS, count - 1)) {
      const thread = takeThread(host.compiled).on("message", report).on("error", stop);
      thread.postMessage(assignment ? host.journal : [...host.journal, ...(job.rehearsal ?? [])]);
      if (assignment) thread.postMessage(assignment);
      threads.push(thread);
    }
  };
  try {
    if (job.bytes >= BYTES_FOR_AN_EARLY_START) haveThreads(Number.POSITIVE_INFINITY);
    const assignment = { task: job.makeTask(), shared, taken };
    for (const thread of threads) thread.postMessage(assignment);
    batches = job.countBatches(assignment.task);
    Atomics.store(shared, HELD, 0);
    Atomics.notify(shared, HELD);
    haveThreads(Math.ceil(batches / BATCHES_PER_THREAD), assignment);
    await work(host, assignment, batches, report);
  } catch (error) {
    stop(error);
  }
  if (batches > 0 && Atomics.load(shared, STOPPED) === 0) await new Promise<void>((resolve) => (wake = resolve));
  // A thread that is still writing has to clear its half file away.
  const isWriting = () => job.writes && Atomics.load(shared, BUSY) > 0;
  while (isWriting() && threads.some((thread) => thread.threadId !== -1)) await breathe();
  control.signal?.removeEventListener("abort", abort);
  for (const thread of threads) void thread.terminate();
  if (failure) throw failure;
  return [...results].sort(([a], [b]) => a - b).map(([, result]) => result);
}
