// One worker, as the page sees it.
import { wrap } from "comlink";
import { ErfscopeError } from "../error.ts";
import type { Call } from "../journal.ts";
import { endLease, grantLease } from "./lease.ts";
import { loadProgram } from "./program.ts";
import type { Answer, Methods, WorkerEntry } from "./worker.ts";

export type Remote = {
  [Name in keyof Methods]: (...args: Parameters<Methods[Name]>) => Promise<Awaited<ReturnType<Methods[Name]>>>;
};

type Send = (call: Call) => Promise<unknown>;

export function remoteOf(send: Send): Remote {
  const get = (_: object, name: string) => (argument: unknown) => send({ name, argument });
  return new Proxy({}, { get }) as Remote;
}

export class WorkerDied extends Error {
  constructor() {
    super("The background worker stopped, perhaps for lack of memory. Your files are still open");
  }
}

export class EngineWorker {
  isAlive = true;

  #worker?: Worker;
  readonly #lease = grantLease();
  readonly #waiting = new Set<(error: Error) => void>();
  readonly #started: Promise<Pick<WorkerEntry, "call">>;

  constructor() {
    this.#started = this.#start();
    this.#started.catch(() => {
      this.isAlive = false;
    });
  }

  async #start() {
    const [Worker, compiled] = await loadProgram();
    if (!this.isAlive) throw new WorkerDied();
    this.#worker = new Worker({ name: "erfscope" });
    this.#worker.addEventListener("error", () => this.stop());
    const entry = wrap<WorkerEntry>(this.#worker);
    const lock = `erfscope-worker-${Math.random()}`;
    if (await entry.start(compiled, lock, this.#lease)) void navigator.locks.request(lock, () => this.stop());
    return { call: async (call: Call): Promise<Answer> => entry.call(call) };
  }

  readonly send: Send = async (call) => {
    let interrupt: (error: Error) => void = () => undefined;
    try {
      const answer = await new Promise<Answer>((resolve, reject) => {
        if (!this.isAlive) return reject(new WorkerDied());
        interrupt = reject;
        this.#waiting.add(reject);
        this.#started.then((entry) => entry.call(call)).then(resolve, reject);
      });
      if ("failure" in answer) throw new ErfscopeError(answer.failure);
      return answer.value;
    } catch (error) {
      // After a trap, the module's memory cannot be trusted.
      if (!(error instanceof Error) || !["RuntimeError", "RangeError"].includes(error.name)) throw error;
      this.stop();
      throw new WorkerDied();
    } finally {
      this.#waiting.delete(interrupt);
    }
  };

  stop() {
    this.isAlive = false;
    endLease(this.#lease);
    this.#worker?.terminate();
    for (const interrupt of this.#waiting) interrupt(new WorkerDied());
  }
}
