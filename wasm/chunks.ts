import type { OutputChunk, OutputStep } from "./types.ts";

/** Each chunk of a step, with its part of the step's bytes. */
export function* chunksOf({
  chunks,
  bytes,
}: Pick<OutputStep, "chunks" | "bytes">): Generator<[OutputChunk, Uint8Array<ArrayBuffer>]> {
  let start = 0;
  for (const chunk of chunks) {
    yield [chunk, bytes.subarray(start, start + chunk.size)];
    start += chunk.size;
  }
}
