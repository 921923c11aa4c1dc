// A worker: the engine, and the writing that has to run beside it. It answers calls by name.
import { expose, transfer } from "comlink";
import { startEngine } from "../engine.ts";
import { ErfscopeError } from "../error.ts";
import { type Call, replay, run } from "../journal.ts";
import type { Fault } from "../types.ts";
import { readerOf } from "./file-reader.ts";
import { LeaseWatch } from "./lease.ts";
import { readingMethods } from "./reading.ts";
import { outputMethods } from "./writing.ts";

async function startMethods(compiled: WebAssembly.Module, watch: LeaseWatch) {
  const engine = await startEngine(compiled, readerOf);
  engine.onPulse(() => watch.throwIfEnded());
  const methods = { ...engine, ...readingMethods(engine), ...outputMethods(engine) };
  return { ...methods, replay: (journal: Call[]) => replay(methods, journal) };
}

export type Methods = Awaited<ReturnType<typeof startMethods>>;

/** Failures come back as values, because a thrown error would lose its kind on the way. */
export type Answer = { value: unknown } | { failure: Fault };

function buffersOf(value: unknown): ArrayBuffer[] {
  const bytes = value instanceof Object && "bytes" in value ? value.bytes : undefined;
  return bytes instanceof Uint8Array && bytes.buffer instanceof ArrayBuffer ? [bytes.buffer] : [];
}

let methods = {};
let watch: LeaseWatch | undefined;

const entry = {
  /** The lock is held for life, if there are locks. Its release is the only sign that a worker has been killed. */
  async start(compiled: WebAssembly.Module, lock: string, lease: string): Promise<boolean> {
    watch = new LeaseWatch(lease);
    methods = await startMethods(compiled, watch);
    return new Promise((resolve) => {
      if (!navigator.locks) return resolve(false);
      navigator.locks.request(lock, () => new Promise(() => resolve(true))).catch(() => resolve(false));
    });
  },
  async call(call: Call): Promise<Answer> {
    watch?.beginCall();
    try {
      const value = await run(methods, call);
      return transfer({ value }, buffersOf(value));
    } catch (error) {
      if (!(error instanceof ErfscopeError)) throw error;
      return { failure: { ...error, message: error.message } };
    }
  },
};

export type WorkerEntry = typeof entry;

expose(entry);
