// A thread takes as long to start as an install takes to open, so a program that will need some can start them first.
import { availableParallelism } from "node:os";
import { Worker } from "node:worker_threads";

/** Beside the calling one. */
export const MOST_HELPERS = Math.min(availableParallelism(), 8) - 1;
/** With as many to read, a job's threads make their plans side by side. */
export const BYTES_FOR_AN_EARLY_START = 64 << 20;

const spares: Worker[] = [];
let isBulkWorkExpected = false;

const startThread = (compiled: WebAssembly.Module) =>
  new Worker(new URL("thread.cjs", import.meta.url), { execArgv: [], workerData: compiled });

export function expectBulkWork() {
  isBulkWorkExpected = true;
}

export function noteOpenBytes(bytes: number, compiled: WebAssembly.Module) {
  if (!isBulkWorkExpected || bytes < BYTES_FOR_AN_EARLY_START) return;
  isBulkWorkExpected = false;
  while (spares.length < MOST_HELPERS) {
    const thread = startThread(compiled);
    // One that is never used, or fails while it waits, holds nothing up.
    thread.on("error", () => undefined).unref();
    spares.push(thread);
  }
}

export function takeThread(compiled: WebAssembly.Module): Worker {
  const thread = spares.pop() ?? startThread(compiled);
  thread.ref();
  return thread;
}
