// The workers. One answers the page; others are lent to bulk jobs. Each is brought up to date from a journal of the
// calls that changed what is open, so a dead worker is replaced unseen.
import { type Call, EngineWorker, type JobRemote, type Remote, remoteOf, WorkerDied } from "./engine-worker.ts";
import { jobProgram, viewerProgram } from "./programs.ts";

type Change = (worker: Remote) => Promise<unknown>;

const IDLE_MILLISECONDS = 30_000;

class Follower extends EngineWorker {
  /** The serial number of the last change that it has been sent. */
  seen = 0;
  ready: Promise<unknown> = Promise.resolve();
  idleTimer?: ReturnType<typeof setTimeout>;
}

export class Pool {
  /** The worker that answers the page. */
  readonly main = remoteOf<Remote>((name, args) => this.#onMain((call) => call(name, args)));
  readonly size = Math.min(Math.max(navigator.hardwareConcurrency, 2), 4);

  readonly #onReplaced: () => void;
  readonly #journal = new Map<string | number, { serial: number; change: Change }>();
  #serial = 0;
  #changing: Promise<unknown> = Promise.resolve();
  #main?: Follower;
  #idle: Follower[] = [];
  readonly #lent = new Set<Follower>();

  /** `onReplaced` tells that the views' state in the worker, such as open rows, has been lost. */
  constructor(onReplaced: () => void) {
    this.#onReplaced = onReplaced;
  }

  /** Makes a change to what is open, and records it if it succeeds. A later change with the same key supersedes it. */
  change<T>(change: (worker: Remote) => Promise<T>, key?: string): Promise<T> {
    const made = this.#changing.then(async () => {
      const result = await this.#onMain((call) => change(remoteOf(call)));
      const serial = ++this.#serial;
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
    for (const worker of [this.#main, ...this.#idle.splice(0), ...this.#lent]) worker?.stop();
    this.#main = new Follower(viewerProgram());
  }

  /** Lends a worker of its own to some work. Workers with the same `state` have the same things open. */
  async borrow<T>(work: (worker: JobRemote, state: number) => Promise<T>): Promise<T> {
    this.#idle = this.#idle.filter((idle) => idle.isAlive);
    const worker = this.#idle.pop() ?? new Follower(jobProgram());
    clearTimeout(worker.idleTimer);
    this.#lent.add(worker);
    try {
      await this.#changing;
      await this.#catchUp(worker);
      return await work(remoteOf(worker.call), worker.seen);
    } finally {
      this.#lent.delete(worker);
      worker.idleTimer = setTimeout(() => worker.stop(), IDLE_MILLISECONDS);
      this.#idle.push(worker);
    }
  }

  async #catchUp(worker: Follower) {
    const remote = remoteOf(worker.call);
    const missed = [...this.#journal.values()].filter(({ serial }) => serial > worker.seen);
    worker.seen = this.#serial;
    await remote.indexAll();
    for (const { change } of missed) {
      // A change may no longer apply, as when its file has gone since. The next use of that file will say so.
      await change(remote).catch(() => undefined);
      await remote.indexAll();
    }
  }

  async #onMain<T>(work: (call: Call) => Promise<T>, isRetry = false): Promise<T> {
    if (!this.#main?.isAlive) {
      const replaces = this.#main !== undefined;
      this.#main = new Follower(viewerProgram());
      this.#main.ready = this.#catchUp(this.#main).then(() => replaces && !isRetry && this.#onReplaced());
    }
    const worker = this.#main;
    try {
      await worker.ready;
      return await work(worker.call);
    } catch (error) {
      if (!(error instanceof WorkerDied) || isRetry) throw error;
      const result = await this.#onMain(work, true);
      this.#onReplaced();
      return result;
    }
  }
}
