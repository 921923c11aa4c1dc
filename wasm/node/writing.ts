// Writing files so that a failure or an interruption leaves no half file under a final name.
import { closeSync, openSync, renameSync, rmSync, statSync, writeSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { setImmediate as breathe } from "node:timers/promises";
import { threadId } from "node:worker_threads";
import { chunksOf } from "../chunks.ts";
import { ErfscopeError, invalid } from "../error.ts";
import type { OutputTotals } from "../types.ts";
import type { Control } from "./api.ts";
import { identityOf, ioError } from "./disk.ts";
import type { Host } from "./host.ts";

export class NewFile {
  readonly #path: string;
  readonly #written: string;
  readonly #descriptor: number;

  /** Unless it is written in place, the file takes its name only when it is whole. It never follows a link. */
  constructor(path: string, inPlace: boolean) {
    this.#path = path;
    this.#written = inPlace
      ? path
      : join(dirname(path), `.${basename(path).slice(0, 100)}.${process.pid}-${threadId}.part`);
    this.#descriptor = this.#guarded(() => openSync(this.#written, "wx"));
  }

  write(bytes: Uint8Array, position: number) {
    for (let done = 0; done < bytes.length; ) {
      done += this.#guarded(() => writeSync(this.#descriptor, bytes, done, bytes.length - done, position + done));
    }
  }

  finish() {
    try {
      closeSync(this.#descriptor);
      if (this.#written !== this.#path) renameSync(this.#written, this.#path);
    } catch (error) {
      rmSync(this.#written, { force: true });
      throw ioError(`cannot write ${this.#path}`, error);
    }
  }

  abandon() {
    closeSync(this.#descriptor);
    rmSync(this.#written, { force: true });
  }

  #guarded<T>(action: () => T): T {
    try {
      return action();
    } catch (error) {
      throw ioError(`cannot write ${this.#path}`, error);
    }
  }
}

export function refuseInput(host: Host, path: string) {
  const stats = statSync(path, { bigint: true, throwIfNoEntry: false });
  if (stats && host.isInput(identityOf(stats))) {
    throw invalid(`${path} is one of the inputs, which are never changed. Choose another name`);
  }
  if (stats && !stats.isFile()) throw invalid(`cannot write ${path}: it is not an ordinary file`);
}

export async function writeFile<T>(host: Host, path: string, fill: (file: NewFile) => T | Promise<T>): Promise<T> {
  refuseInput(host, path);
  const file = new NewFile(path, false);
  let result: T;
  try {
    result = await fill(file);
  } catch (error) {
    file.abandon();
    throw error;
  }
  file.finish();
  return result;
}

/** Writes the output that has been begun in the engine. */
export function writeOutput(host: Host, path: string, total: number, control: Control): Promise<OutputTotals> {
  return writeFile(host, path, async (file) => {
    for (;;) {
      await breathe();
      control.signal?.throwIfAborted();
      const step = host.engine.nextChunks();
      const { done, chunks, totals } = step;
      if (totals.failures[0]) throw new ErfscopeError({ kind: "malformed", message: totals.failures[0] });
      if (chunks.length === 0) return totals;
      for (const { chunk, bytes } of chunksOf(step)) file.write(bytes, chunk.position);
      control.onProgress?.(done / Math.max(total, 1));
    }
  });
}
