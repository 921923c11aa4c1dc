// Reads slices of a dropped file, inside a worker.
import type { ReadFunction } from "../engine.ts";

interface SyncReader {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}
declare const FileReaderSync: new () => SyncReader;

const EXPLANATIONS: Record<string, string> = {
  NotFoundError: "the file was changed, moved or deleted after it was opened. Open it again",
  NotReadableError: "the file was changed after it was opened, or is in use. Open it again",
};

export function readerOf(file: Blob): ReadFunction {
  return (offset, into) => {
    try {
      const slice = new FileReaderSync().readAsArrayBuffer(file.slice(offset, offset + into.length));
      if (slice.byteLength !== into.length) return EXPLANATIONS.NotFoundError;
      into.set(new Uint8Array(slice));
      return undefined;
    } catch (error) {
      return (error instanceof DOMException && EXPLANATIONS[error.name]) || `the file cannot be read (${error})`;
    }
  };
}
