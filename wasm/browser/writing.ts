// Writes the engine's outputs, inside a worker.
import { chunksOf } from "../chunks.ts";
import { ErfscopeError, messageOf } from "../error.ts";
import type { OutputChunk, OutputTotals, Queries } from "../types.ts";

import { blobSink, folderSink, privateSink, type Sink } from "./sinks.ts";

/**
 * A file in the origin's private storage goes by its path, because Safari cannot pass its handle to a worker.
 * "discard" is for measuring speed.
 */
export type Target = FileSystemDirectoryHandle | { privatePath: string } | "blob" | "discard";

export interface Written extends OutputTotals {
  done: number;
  blob?: Blob;
}

const DISCARD: Sink = { write: async () => undefined, abort: async () => undefined };

async function sinkFor(target: Target): Promise<Sink & { result?(): Blob }> {
  if (target === "discard") return DISCARD;
  if (target === "blob") return blobSink();
  return "privatePath" in target ? privateSink(target.privatePath) : folderSink(target);
}

/** Browsers name a lack of room in several ways, one of which looks like cancelling. */
function writeFailure(file: string, cause: unknown) {
  const message = `${file || "the file"} could not be written. The disk or the browser’s storage may be full (${messageOf(cause)})`;
  return new ErfscopeError({ kind: "io", message });
}

export function outputMethods(engine: Queries) {
  let sink: Awaited<ReturnType<typeof sinkFor>> = DISCARD;
  const unwritten: string[] = [];
  let skipped: string | undefined;
  const write = async (chunk: OutputChunk, bytes: Uint8Array<ArrayBuffer>) => {
    try {
      if (chunk.file !== skipped) await sink.write({ ...chunk, bytes });
    } catch (error) {
      // Browsers refuse some names, such as *.lnk, and a folder may be in a file's way.
      const isOfOneName =
        error instanceof TypeError || (error instanceof DOMException && error.name === "TypeMismatchError");
      if (!isOfOneName || chunk.file === "") throw writeFailure(chunk.file, error);
      await sink.abort();
      skipped = chunk.file;
      unwritten.push(`${chunk.file}: the browser will not create a file of this name there. Extract it in a ZIP`);
    }
  };
  return {
    async setTarget(target: Target) {
      sink = await sinkFor(target).catch((error: unknown) => Promise.reject(writeFailure("", error)));
    },
    /** Writes for a moment, so that the page can show progress and cancel. It gives the totals at the end. */
    async writeSome(): Promise<Written | { done: number }> {
      for (const start = performance.now(); ; ) {
        const { done, chunks, bytes, totals } = engine.nextChunks();
        if (chunks.length === 0) {
          const failures = [...totals.failures, ...unwritten];
          const files = totals.files - unwritten.splice(0).length;
          return { done, files, failures, ...(sink.result && { blob: sink.result() }) };
        }
        // The engine's memory may have moved by the time the first of several is written.
        for (const filled of chunksOf({ chunks, bytes: chunks.length > 1 ? bytes.slice() : bytes }))
          await write(filled.chunk, filled.bytes);
        if (performance.now() - start > 100) return { done };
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
