// Cuts arriving files into pieces for the worker, and asks for their sizes on the way. Chromium has the page wait for
// the disk to tell each, at the latest when the file is sent. That is most of the time that a large folder takes, so
// the asking goes on whatever the worker is busy with.
import { FILES_AT_ONCE, type Incoming } from "./files.ts";

export interface Piece {
  piece: Incoming[];
  isLast: boolean;
}

const MILLISECONDS_BETWEEN_BREAKS = 8;
/** Enough to bridge the worker's longest pause, in which it lists all that is open. */
const PIECES_AHEAD = 32;

/** Not by a timer, which a tab in the background gets only once a second. */
function nextTask(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

async function* cut(files: AsyncIterable<Incoming>, signal: AbortSignal): AsyncGenerator<Piece> {
  let piece: Incoming[] = [];
  let lastBreak = performance.now();
  for await (const incoming of files) {
    if (piece.length === FILES_AT_ONCE) {
      yield { piece, isLast: false };
      piece = [];
    }
    if (performance.now() - lastBreak > MILLISECONDS_BETWEEN_BREAKS) {
      await nextTask();
      signal.throwIfAborted();
      lastBreak = performance.now();
    }
    void incoming.file.size;
    piece.push(incoming);
  }
  yield { piece, isLast: true };
}

export async function* piecesOf(files: AsyncIterable<Incoming>, signal: AbortSignal): AsyncGenerator<Piece> {
  const pieces = cut(files, signal);
  const order = () => {
    const next = pieces.next();
    // If nobody comes back for it, its failure does not matter.
    next.catch(() => undefined);
    return next;
  };
  const ordered = Array.from({ length: PIECES_AHEAD }, order);
  for (let step = await ordered.shift(); step && !step.done; step = await ordered.shift()) {
    ordered.push(order());
    yield step.value;
  }
}
