// One worker, as the page sees it.
import { wrap } from "comlink";
import { ErfscopeError } from "../error.ts";
import type { Answer, Methods, WorkerEntry } from "./worker.ts";
// Started from a blob, a worker inherits the page's Content-Security-Policy.
import InlineWorker from "./worker.ts?worker&inline";

export type Remote = {
  [Name in keyof Methods]: (...args: Parameters<Methods[Name]>) => Promise<Awaited<ReturnType<Methods[Name]>>>;
};

export function remoteOf(call: (name: keyof Methods, args: unknown[]) => Promise<unknown>): Remote {
  const get =
    (_: object, name: keyof Methods) =>
    (...args: unknown[]) =>
      call(name, args);
  return new Proxy({}, { get }) as Remote;
}

export class WorkerDied extends Error {
  constructor() {
    super("The background worker stopped, perhaps for lack of memory. Your files are still open");
  }
}

export class EngineWorker {
  readonly remote = remoteOf((name, args) => this.call(name, args));
  isAlive = true;

  readonly #worker = new InlineWorker({ name: "erfscope" });
  readonly #entry = wrap<WorkerEntry>(this.#worker);
  readonly #waiting = new Set<(error: Error) => void>();
  readonly #started: Promise<void>;

  constructor(compiled: Promise<WebAssembly.Module>) {
    this.#worker.addEventListener("error", () => this.stop());
    this.#started = this.#start(compiled);
  }

  async #start(compiled: Promise<WebAssembly.Module>) {
    const lock = `erfscope-worker-${Math.random()}`;
    if (await this.#entry.start(await compiled, lock)) void navigator.locks.request(lock, () => this.stop());
  }

  async call(name: keyof Methods, args: unknown[]): Promise<unknown> {
    if (!this.isAlive) throw new WorkerDied();
    let interrupt: (error: Error) => void = () => undefined;
    try {
      const reply = await new Promise<Answer>((resolve, reject) => {
        interrupt = reject;
        this.#waiting.add(reject);
        this.#started.then<Answer>(() => this.#entry.call(name, args)).then(resolve, reject);
      });
      if ("failure" in reply) throw new ErfscopeError(reply.failure);
      return reply.value;
    } catch (error) {
      // After a trap, the module's memory cannot be trusted.
      if (!(error instanceof Error) || !["RuntimeError", "RangeError"].includes(error.name)) throw error;
      this.stop();
      throw new WorkerDied();
    } finally {
      this.#waiting.delete(interrupt);
    }
  }

  stop() {
    this.isAlive = false;
    this.#worker.terminate();
    for (const interrupt of this.#waiting) interrupt(new WorkerDied());
  }
}
