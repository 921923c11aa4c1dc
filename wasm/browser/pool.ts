// The workers. One answers the page; a fixed number of others are lent to bulk jobs. Each is brought up to date from
// the journal, so a dead worker is replaced unseen.

import { ErfscopeError } from "../error.ts";
import { belongsInJournal, type Call } from "../journal.ts";
import { EngineWorker, type Remote, remoteOf, WorkerDied } from "./engine-worker.ts";
import type { Unopened } from "./reading.ts";
import type { Survey } from "./stored-index.ts";

const IDLE_MILLISECONDS = 30_000;
/** A batch mostly ends within this, and its worker is then worth keeping. */
const MILLISECONDS_TO_STOP = 60;

class Follower extends EngineWorker {
  readonly remote = remoteOf(this.send);
  /** How much of the journal it has been sent. */
  seen = 0;
  /** Why a call of the journal has failed here. */
  failure: string | undefined;
  ready: Promise<unknown> = Promise.resolve();
  idleTimer?: ReturnType<typeof setTimeout>;
}

interface Loan {
  /** Ends the wait for a worker. */
  signal?: AbortSignal;
  /** Ends the worker itself, if its call goes on. It is for work that leaves nothing to clear away. */
  interruption?: AbortSignal | undefined;
}

export class Pool {
  /** The worker that answers the page. Every worker learns of the calls that change what is open. */
  readonly main = remoteOf((call) =>
    belongsInJournal(call.name)
      ? this.#record(
          (worker) => worker.send(call),
          () => call,
        )
      : this.#onMain((worker) => worker.send(call)),
  );
  /** How many are lent to one job. There is one more, so that a short job need not wait for a long one. */
  readonly size = Math.min(Math.max(navigator.hardwareConcurrency, 2), 4);
  readonly #onReplaced: (failure: string | undefined) => void;
  #journal: Call[] = [];
  #recording: Promise<unknown> = Promise.resolve();
  #main?: Follower;
  #idle: Follower[] = [];
  readonly #lent = new Set<Follower>();
  #returned = Promise.withResolvers<void>();
  #preparing: Promise<unknown> | undefined;

  /** `onReplaced` tells that the views' state in the worker, such as open rows, has been lost, and what else has. */
  constructor(onReplaced: (failure: string | undefined) => void) {
    this.#onReplaced = onReplaced;
  }

  /** Closes everything, and gives the memory back. */
  reset() {
    this.#journal = [];
    for (const worker of [this.#main, ...this.#idle.splice(0), ...this.#lent]) worker?.stop();
    this.#main = new Follower();
  }

  /** Opens files on the page's worker. The others get them with their indexes, and read no table. */
  open(files: Unopened[]): Promise<Survey[]> {
    return this.#record(
      (worker) => worker.remote.openFiles(files),
      (surveys) => ({ name: "addFiles", argument: files.map((file, at) => ({ ...file, ...surveys[at] })) }),
    );
  }

  /** One long call on the page's worker. Nothing can interrupt it there, so cancelling replaces the worker. */
  async cancellably<T>(signal: AbortSignal, work: (worker: Remote) => Promise<T>): Promise<T> {
    const stop = () => this.#main?.stop();
    signal.addEventListener("abort", stop);
    try {
      return await this.#onMain((worker) => {
        signal.throwIfAborted();
        return work(worker.remote);
      });
    } finally {
      signal.removeEventListener("abort", stop);
    }
  }

  /** Gets a job's workers ready ahead of it. A failure is left for the job to meet. */
  async prepare(work: (worker: Remote) => Promise<unknown>) {
    const ready = this.#idle.filter(({ isAlive, seen }) => isAlive && seen === this.#journal.length);
    if (this.#lent.size > 0 || ready.length >= this.size) return;
    this.#preparing = Promise.allSettled(Array.from({ length: this.size }, () => this.#lend(work, {})));
    await this.#preparing;
  }

  /** Lends a worker of its own to some work. Workers with the same `state` have the same things open. */
  async borrow<T>(work: (worker: Remote, state: number) => Promise<T>, loan: Loan = {}): Promise<T> {
    await this.#preparing;
    return this.#lend(work, loan);
  }

  async #lend<T>(work: (worker: Remote, state: number) => Promise<T>, { signal, interruption }: Loan): Promise<T> {
    while (this.#lent.size > this.size) await this.#returned.promise;
    signal?.throwIfAborted();
    this.#idle = this.#idle.filter((idle) => idle.isAlive);
    const worker = this.#idle.pop() ?? new Follower();
    clearTimeout(worker.idleTimer);
    this.#lent.add(worker);
    let stopping: ReturnType<typeof setTimeout> | undefined;
    const interrupt = () => {
      stopping = setTimeout(() => worker.stop(), MILLISECONDS_TO_STOP);
    };
    interruption?.addEventListener("abort", interrupt);
    try {
      await this.#recording;
      await this.#catchUp(worker, signal);
      await this.#expectSameChanges(worker);
      return await work(worker.remote, worker.seen);
    } finally {
      interruption?.removeEventListener("abort", interrupt);
      clearTimeout(stopping);
      this.#lent.delete(worker);
      worker.idleTimer = setTimeout(() => worker.stop(), IDLE_MILLISECONDS);
      this.#idle.push(worker);
      this.#returned.resolve();
      this.#returned = Promise.withResolvers();
    }
  }

  #record<T>(work: (worker: Follower) => Promise<T>, callOf: (result: T) => Call): Promise<T> {
    const made = this.#recording.then(async () => {
      const result = await this.#onMain(work);
      this.#journal.push(callOf(result));
      return result;
    });
    this.#recording = made.catch(() => undefined);
    return made;
  }

  /** A call at a time, since sending all the files of an install at once would freeze the page. */
  async #catchUp(worker: Follower, signal?: AbortSignal) {
    while (worker.seen < this.#journal.length) {
      signal?.throwIfAborted();
      const [failure] = await worker.remote.replay(this.#journal.slice(worker.seen, ++worker.seen));
      worker.failure ??= failure;
    }
  }

  /** A file may have gone since it was changed or copied from. Nothing may then be written without that change. */
  async #expectSameChanges(worker: Follower) {
    if (worker.failure === undefined) return;
    const [own, wanted] = await Promise.all([worker.remote.pending(), this.main.pending()]);
    if (JSON.stringify(own) !== JSON.stringify(wanted))
      throw new ErfscopeError({ kind: "io", message: worker.failure });
  }

  async #onMain<T>(work: (worker: Follower) => Promise<T>, isRetry = false): Promise<T> {
    if (!this.#main?.isAlive) {
      const replaces = this.#main !== undefined;
      const fresh = new Follower();
      fresh.ready = this.#catchUp(fresh).then(() => replaces && !isRetry && this.#onReplaced(fresh.failure));
      this.#main = fresh;
    }
    const worker = this.#main;
    try {
      await worker.ready;
      return await work(worker);
    } catch (error) {
      if (!(error instanceof WorkerDied) || isRetry) throw error;
      // What kills two workers would kill the next too, so the views are not told to ask again.
      return this.#onMain(work, true).finally(() => this.#main?.isAlive && this.#onReplaced(this.#main.failure));
    }
  }
}
