// The workers. One answers the page; others are lent to bulk jobs. Each is brought up to date from a journal of the
// calls that changed what is open, so a dead worker is replaced unseen.
import { EngineWorker, type Remote, remoteOf, WorkerDied } from "./engine-worker.ts";

type Change = (worker: Remote) => Promise<unknown>;

const IDLE_MILLISECONDS = 20_000;

class Follower extends EngineWorker {
  /** The serial number of the last change that it has been sent. */
  seen = 0;
  ready: Promise<unknown> = Promise.resolve();
  idleTimer?: ReturnType<typeof setTimeout>;
}

export class Pool {
  /** The worker that answers the page. */
  readonly main = remoteOf((name, args) =>
    this.#onMain((worker) => (worker[name] as (...all: unknown[]) => Promise<unknown>)(...args)),
  );
  readonly size = Math.min(Math.max(navigator.hardwareConcurrency, 2), 4);

  readonly #compile: () => Promise<WebAssembly.Module>;
  #compiled?: Promise<WebAssembly.Module>;
  readonly #onReplaced: () => void;
  readonly #journal = new Map<string | number, { serial: number; change: Change }>();
  #serial = 0;
  #changing: Promise<unknown> = Promise.resolve();
  #main?: Follower;
  #idle: Follower[] = [];

  /** `onReplaced` tells that the views' state in the worker, such as open rows, has been lost. */
  constructor(compile: () => Promise<WebAssembly.Module>, onReplaced: () => void) {
    this.#compile = compile;
    this.#onReplaced = onReplaced;
  }

  /** Makes a change to what is open, and records it if it succeeds. A later change with the same key supersedes it. */
  change<T>(change: (worker: Remote) => Promise<T>, key?: string): Promise<T> {
    const made = this.#changing.then(async () => {
      const result = await this.#onMain(change);
      const serial = ++this.#serial;
      if (this.#main) this.#main.seen = serial;
      this.#journal.delete(key ?? serial);
      this.#journal.set(key ?? serial, { serial, change });
      return result;
    });
    this.#changing = made.catch(() => undefined);
    return made;
  }

  /** Closes everything, and gives the memory back. */
  reset() {
    this.#journal.clear();
    for (const worker of [this.#main, ...this.#idle.splice(0)]) worker?.stop();
    this.#main = this.#spawn();
  }

  /** Lends a worker of its own to some work. */
  async borrow<T>(work: (worker: Remote) => Promise<T>): Promise<T> {
    const worker = this.#idle.findLast((idle) => idle.isAlive) ?? this.#spawn();
    const era = this.#main;
    this.#idle = this.#idle.filter((idle) => idle !== worker && idle.isAlive);
    clearTimeout(worker.idleTimer);
    try {
      await this.#changing;
      await this.#catchUp(worker);
      return await work(worker.remote);
    } finally {
      if (era !== this.#main) worker.stop();
      worker.idleTimer = setTimeout(() => worker.stop(), IDLE_MILLISECONDS);
      this.#idle.push(worker);
    }
  }

  #spawn(): Follower {
    this.#compiled ??= this.#compile();
    return new Follower(this.#compiled);
  }

  async #catchUp(worker: Follower) {
    const missed = [...this.#journal.values()].filter(({ serial }) => serial > worker.seen);
    worker.seen = this.#serial;
    for (const { change } of missed) {
      // A change may no longer apply, as when its file has gone since. The next use of that file will say so.
      await change(worker.remote).catch(() => undefined);
      await worker.remote.indexAll();
    }
  }

  async #onMain<T>(work: (worker: Remote) => Promise<T>, isRetry = false): Promise<T> {
    if (!this.#main?.isAlive) {
      const replaces = this.#main !== undefined;
      this.#main = this.#spawn();
      this.#main.ready = this.#catchUp(this.#main).catch(() => undefined);
      if (replaces && !isRetry) this.#onReplaced();
    }
    const worker = this.#main;
    try {
      await worker.ready;
      return await work(worker.remote);
    } catch (error) {
      if (!(error instanceof WorkerDied) || isRetry) throw error;
      const result = await this.#onMain(work, true);
      this.#onReplaced();
      return result;
    }
  }
}
