import type { OutputChunk, OutputStep } from "./types.ts";

export interface FilledChunk {
  chunk: OutputChunk;
  bytes: Uint8Array<ArrayBuffer>;
}

/** Each chunk of a step, with its part of the step's bytes. */
export function chunksOf({ chunks, bytes }: Pick<OutputStep, "chunks" | "bytes">): FilledChunk[] {
  let end = 0;
  return chunks.map((chunk) => {
    end += chunk.size;
    return { chunk, bytes: bytes.subarray(end - chunk.size, end) };
  });
}
