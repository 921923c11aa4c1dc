// Reading the user's files, which are only ever opened for reading.
import { type BigIntStats, closeSync, openSync, readdirSync, readSync, statSync } from "node:fs";
import { join } from "node:path";
import { getSystemErrorMap } from "node:util";
import type { ReadFunction } from "../engine.ts";
import { ErfscopeError, messageOf } from "../error.ts";

const MOST_OPEN_FILES = 32;

/** "no space left on device" */
export function reasonOf(error: unknown): string {
  return getSystemErrorMap().get((error as NodeJS.ErrnoException).errno ?? 0)?.[1] ?? messageOf(error);
}

export function ioError(place: string, cause: unknown): ErfscopeError {
  return cause instanceof ErfscopeError
    ? cause
    : new ErfscopeError({ kind: "io", message: `${place}: ${reasonOf(cause)}` });
}

export function statOf(path: string): BigIntStats {
  try {
    return statSync(path, { bigint: true });
  } catch (error) {
    throw ioError(path, error);
  }
}

/** On Windows these numbers pass 2^53. */
export function identityOf(stats: BigIntStats): string {
  return `${stats.dev}:${stats.ino}`;
}

export interface Found {
  path: string;
  /** From the folder down, with `/`. */
  relative: string;
  stats: BigIntStats;
}

/** The files below a folder, by name. Links are followed, but no folder is entered twice. */
export function filesIn(root: string, onFault: (error: ErfscopeError) => void): Found[] {
  const found: Found[] = [];
  const entered = new Set<string>();
  const visit = (path: string, relative: string) => {
    try {
      const stats = statSync(path, { bigint: true });
      if (stats.isFile()) found.push({ path, relative, stats });
      if (!stats.isDirectory() || entered.has(identityOf(stats))) return;
      entered.add(identityOf(stats));
      for (const name of readdirSync(path).sort()) visit(join(path, name), relative ? `${relative}/${name}` : name);
    } catch (error) {
      onFault(ioError(path, error));
    }
  };
  visit(root, "");
  return found;
}

/** An install has more files than a process may keep open. */
export class Descriptors {
  readonly #open = new Map<string, number>();

  readerOf(path: string): ReadFunction {
    return (offset, into) => {
      try {
        for (let done = 0; done < into.length; ) {
          const read = readSync(this.#descriptorOf(path), into, done, into.length - done, offset + done);
          if (read === 0) return `the file has shrunk since it was opened (${path})`;
          done += read;
        }
        return undefined;
      } catch (error) {
        return reasonOf(error);
      }
    };
  }

  #descriptorOf(path: string): number {
    let descriptor = this.#open.get(path);
    if (descriptor === undefined) {
      if (this.#open.size >= MOST_OPEN_FILES) this.close();
      descriptor = openSync(path, "r");
      this.#open.set(path, descriptor);
    }
    return descriptor;
  }

  close() {
    for (const descriptor of this.#open.values()) closeSync(descriptor);
    this.#open.clear();
  }
}
