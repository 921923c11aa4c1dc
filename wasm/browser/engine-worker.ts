// One worker, as the page sees it.
import { wrap } from "comlink";
import { ErfscopeError } from "../error.ts";
import type { JobMethods } from "./job-worker.ts";
import type { Program } from "./programs.ts";
import type { Answer, WorkerEntry } from "./serve.ts";
import type { ViewerMethods } from "./viewer-worker.ts";

type Asynchronous<Methods> = {
  [Name in keyof Methods]: Methods[Name] extends (...args: infer Args) => infer Result
    ? (...args: Args) => Promise<Awaited<Result>>
    : never;
};
export type Remote = Asynchronous<ViewerMethods>;
export type JobRemote = Asynchronous<JobMethods>;

export type Call = (name: string, args: unknown[]) => Promise<unknown>;

export function remoteOf<T extends Remote>(call: Call): T {
  const get =
    (_: object, name: string) =>
    (...args: unknown[]) =>
      call(name, args);
  return new Proxy({}, { get }) as T;
}

export class WorkerDied extends Error {
  constructor() {
    super("The background worker stopped, perhaps for lack of memory. Your files are still open");
  }
}

export class EngineWorker {
  isAlive = true;

  #worker?: Worker;
  readonly #waiting = new Set<(error: Error) => void>();
  readonly #started: Promise<Pick<WorkerEntry, "call">>;

  constructor(program: Promise<Program>) {
    this.#started = this.#start(program);
    this.#started.catch(() => {
      this.isAlive = false;
    });
  }

  async #start(program: Promise<Program>) {
    const [Worker, compiled] = await program;
    if (!this.isAlive) throw new WorkerDied();
    this.#worker = new Worker({ name: "erfscope" });
    this.#worker.addEventListener("error", () => this.stop());
    const entry = wrap<WorkerEntry>(this.#worker);
    const lock = `erfscope-worker-${Math.random()}`;
    if (await entry.start(compiled, lock)) void navigator.locks.request(lock, () => this.stop());
    return { call: async (name: string, args: unknown[]): Promise<Answer> => entry.call(name, args) };
  }

  readonly call: Call = async (name, args) => {
    let interrupt: (error: Error) => void = () => undefined;
    try {
      const answer = await new Promise<Answer>((resolve, reject) => {
        if (!this.isAlive) return reject(new WorkerDied());
        interrupt = reject;
        this.#waiting.add(reject);
        this.#started.then((entry) => entry.call(name, args)).then(resolve, reject);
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
    this.#worker?.terminate();
    for (const interrupt of this.#waiting) interrupt(new WorkerDied());
  }
}
