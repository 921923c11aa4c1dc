// What every worker does: it starts, opens files, and answers calls by name.
import { expose, transfer } from "comlink";
import type { Treatment } from "../api/archives.ts";
import { ErfscopeError } from "../error.ts";
import type { Failure } from "../types.ts";
import type { ViewerEngine } from "../viewer-engine.ts";
import { readerOf } from "./file-reader.ts";

export interface OpenFile {
  id: number;
  path: string;
  file: Blob;
  treatment: Treatment;
}

export function fileMethods(engine: ViewerEngine) {
  return {
    addFiles(files: OpenFile[]) {
      for (const { id, path, file, treatment } of files) engine.addFile(id, path, file.size, treatment, readerOf(file));
    },
    removeFiles(ids: number[]) {
      for (const id of ids) engine.removeFile(id);
    },
  };
}

/** Failures come back as values, because a thrown error would lose its kind on the way. */
export type Answer = { value: unknown } | { failure: Failure };

export interface WorkerEntry {
  /** The lock is held for life, if there are locks. Its release is the only sign that a worker has been killed. */
  start(compiled: WebAssembly.Module, lock: string): Promise<boolean>;
  call(name: string, args: unknown[]): Promise<Answer>;
}

function buffersOf(value: unknown): ArrayBuffer[] {
  const parts = value instanceof Object && !ArrayBuffer.isView(value) ? Object.values(value) : [value];
  return parts.flatMap((part) =>
    part instanceof Uint8Array && part.buffer instanceof ArrayBuffer ? [part.buffer] : [],
  );
}

export function serve(startMethods: (compiled: WebAssembly.Module) => Promise<object>) {
  let methods = {};
  const entry: WorkerEntry = {
    async start(compiled, lock) {
      methods = await startMethods(compiled);
      return new Promise((resolve) => {
        if (!navigator.locks) return resolve(false);
        navigator.locks.request(lock, () => new Promise(() => resolve(true))).catch(() => resolve(false));
      });
    },
    async call(name, args) {
      try {
        const value: unknown = await Reflect.apply(Reflect.get(methods, name), undefined, args);
        return transfer({ value }, buffersOf(value));
      } catch (error) {
        if (!(error instanceof ErfscopeError)) throw error;
        return { failure: { ...error, message: error.message } };
      }
    },
  };
  expose(entry);
}
