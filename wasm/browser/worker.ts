// A worker: the engine, and the parts of a job that have to run beside it.
import { expose, transfer } from "comlink";
import type { Treatment } from "../api/archives.ts";
import { type Engine, startEngine } from "../engine.ts";
import { ErfscopeError } from "../error.ts";
import type { Failure, OutputTotals } from "../types.ts";
import { readerOf } from "./file-reader.ts";
import { blobSink, fileSink, folderSink, type Sink } from "./sinks.ts";

export interface OpenFile {
  id: number;
  path: string;
  file: Blob;
  treatment: Treatment;
}

/** "discard" is for measuring speed. */
export type Target = FileSystemDirectoryHandle | FileSystemFileHandle | "blob" | "discard";

export interface Written extends OutputTotals {
  blob?: Blob;
}

const DISCARD: Sink = { write: async () => undefined, abort: async () => undefined };

function sinkFor(target: Target): Sink & { result?(): Blob } {
  if (target === "discard") return DISCARD;
  if (target === "blob") return blobSink();
  return target.kind === "directory" ? folderSink(target) : fileSink(async () => target);
}

function outputMethods(engine: Engine) {
  let sink: ReturnType<typeof sinkFor> = DISCARD;
  const unwritten: string[] = [];
  let skipped: string | undefined;
  return {
    setTarget(target: Target) {
      sink = sinkFor(target);
    },
    /** Writes for a moment, so that the page can show progress and cancel. It gives the totals at the end. */
    async writeSome(): Promise<Written | { done: number }> {
      for (const start = performance.now(); ; ) {
        const next = engine.nextChunk();
        if (!("file" in next)) {
          const failures = [...next.failures, ...unwritten];
          return {
            ...next,
            files: next.files - unwritten.splice(0).length,
            failures,
            ...(sink.result && { blob: sink.result() }),
          };
        }
        try {
          if (next.file !== skipped) await sink.write(next);
        } catch (error) {
          // Browsers refuse some names, such as *.lnk, and a folder may be in a file's way.
          const isOfOneName =
            error instanceof TypeError || (error instanceof DOMException && error.name === "TypeMismatchError");
          if (!isOfOneName || next.file === "") throw error;
          await sink.abort();
          skipped = next.file;
          unwritten.push(`${next.file}: the browser will not create a file of this name there. Extract it in a ZIP`);
        }
        if (performance.now() - start > 100) return { done: next.done };
      }
    },
    async closeOutput() {
      await sink.abort();
      sink = DISCARD;
      skipped = undefined;
      engine.endOutput();
    },
  };
}

async function startMethods(compiled: WebAssembly.Module) {
  const engine = await startEngine(compiled);
  return {
    ...engine,
    ...outputMethods(engine),
    addFiles(files: OpenFile[]) {
      for (const { id, path, file, treatment } of files) engine.addFile(id, path, file.size, treatment, readerOf(file));
    },
    removeFiles(ids: number[]) {
      for (const id of ids) engine.removeFile(id);
    },
  };
}

export type Methods = Awaited<ReturnType<typeof startMethods>>;

export type Answer = { value: unknown } | { failure: Failure };

let methods: Promise<Methods>;

function buffersOf(value: unknown): ArrayBuffer[] {
  const parts = value instanceof Object && !ArrayBuffer.isView(value) ? Object.values(value) : [value];
  return parts.flatMap((part) =>
    part instanceof Uint8Array && part.buffer instanceof ArrayBuffer ? [part.buffer] : [],
  );
}

const entry = {
  /** The lock is held for life. Its release is the only sign that a worker has been killed. */
  async start(compiled: WebAssembly.Module, lock: string): Promise<boolean> {
    methods = startMethods(compiled);
    await methods;
    return new Promise((resolve) => {
      if (!navigator.locks) return resolve(false);
      navigator.locks.request(lock, () => new Promise(() => resolve(true))).catch(() => resolve(false));
    });
  },
  /** Failures come back as values, because a thrown error would lose its kind on the way. */
  async call(name: keyof Methods, args: unknown[]): Promise<Answer> {
    const method = (await methods)[name] as (...args: unknown[]) => unknown;
    try {
      const value = await method(...args);
      return transfer({ value }, buffersOf(value));
    } catch (error) {
      if (!(error instanceof ErfscopeError)) throw error;
      return { failure: { ...error, message: error.message } };
    }
  },
};

export type WorkerEntry = typeof entry;
expose(entry);
