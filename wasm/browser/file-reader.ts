// Reads slices of dropped files, inside a worker. The engine reads one at a time and waits, and a browser takes a
// millisecond over each. So what it will want next is fetched first, with many reads in flight.
import type { ReadFunction } from "../engine.ts";

interface SyncReader {
  readAsArrayBuffer(blob: Blob): ArrayBuffer;
}
declare const FileReaderSync: new () => SyncReader;

const EXPLANATIONS: Record<string, string> = {
  NotFoundError: "the file was changed, moved or deleted after it was opened. Open it again",
  NotReadableError: "the file was changed after it was opened, or is in use. Open it again",
};

/** The first bytes of some files. */
const fetched = new Map<Blob, Uint8Array<ArrayBuffer>>();

const BYTES_WORTH_RELEASING = 256 << 10;

/**
 * Frees a spent buffer, by sending it where nobody listens. Left to the garbage collector, they pile up to 50 MB in each
 * worker. Chromium keeps the memory of one that is emptied by transfer(), or sent from a port that is itself closed.
 */
function release(buffer: ArrayBuffer) {
  if (buffer.byteLength < BYTES_WORTH_RELEASING) return;
  const { port1, port2 } = new MessageChannel();
  port2.close();
  port1.postMessage(null, [buffer]);
  port1.close();
}

/** Without `mostBytes`, they are fetched whole. A file that cannot be fetched is read as usual, which then says why. */
export async function withFetched<T>(files: Blob[], mostBytes: number | undefined, work: () => T): Promise<T> {
  const fetchStart = (file: Blob) =>
    (mostBytes !== undefined && file.size > mostBytes ? file.slice(0, mostBytes) : file)
      .arrayBuffer()
      .catch(() => undefined);
  const starts = await Promise.all(files.map(fetchStart));
  for (const [index, start] of starts.entries()) if (start) fetched.set(files[index] as Blob, new Uint8Array(start));
  try {
    return work();
  } finally {
    for (const { buffer } of fetched.values()) release(buffer);
    fetched.clear();
  }
}

export function readerOf(file: Blob): ReadFunction {
  return (offset, into) => {
    const start = fetched.get(file);
    if (start && offset + into.length <= start.length)
      return void into.set(start.subarray(offset, offset + into.length));
    try {
      const slice = new FileReaderSync().readAsArrayBuffer(file.slice(offset, offset + into.length));
      if (slice.byteLength !== into.length) return EXPLANATIONS.NotFoundError;
      into.set(new Uint8Array(slice));
      release(slice);
      return undefined;
    } catch (error) {
      return (error instanceof DOMException && EXPLANATIONS[error.name]) || `the file cannot be read (${error})`;
    }
  };
}
