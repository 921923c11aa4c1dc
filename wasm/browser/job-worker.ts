// A worker for bulk jobs: the whole engine, and the writing that has to run beside it.
import { type Engine, startEngine } from "../engine.ts";
import { ErfscopeError, messageOf } from "../error.ts";
import type { OutputTotals } from "../types.ts";
import { fileMethods, serve } from "./serve.ts";
import { blobSink, fileSink, folderSink, type Sink } from "./sinks.ts";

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

/** Browsers name a lack of room in several ways, one of which looks like cancelling. */
function writeFailure(file: string, cause: unknown) {
  const message = `${file || "the file"} could not be written. The disk or the browser’s storage may be full (${messageOf(cause)})`;
  return new ErfscopeError({ kind: "io", message });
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
          if (!isOfOneName || next.file === "") throw writeFailure(next.file, error);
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
  return { ...engine, ...fileMethods(engine), ...outputMethods(engine) };
}

export type JobMethods = Awaited<ReturnType<typeof startMethods>>;
serve(startMethods);
