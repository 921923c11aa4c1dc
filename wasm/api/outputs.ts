import { type JobCore, parse } from "../core.ts";
import type * as T from "../types.ts";

export function outputsApi(core: JobCore) {
  return {
    setReadAhead: (bytes: number) => parse<null>(core.setReadAhead(bytes)),
    /** Of some rows of a listing, or of one resource. */
    planExtraction: (what: T.Selection | T.Address) =>
      parse<T.ExtractionPlan>(
        typeof what === "string" ? core.planExtraction({ scope: "" }, what) : core.planExtraction(what, ""),
      ),
    extractionPaths: () => parse<string[]>(core.extractionPaths()),
    beginBatch: (batch: number) => parse<null>(core.beginBatch(batch)),
    beginZip: () => parse<null>(core.beginZip()),
    beginPack: (order: T.PackOrder) => parse<{ files: number; bytes: number }>(core.beginPack(order)),
    /** The next chunk of the output that was begun; at its end, the totals. */
    nextChunk(): T.Chunk | T.OutputTotals {
      const next = parse<T.Chunk | T.OutputTotals>(core.nextChunk());
      if ("file" in next) next.bytes = core.payload();
      return next;
    },
    endOutput: () => parse<null>(core.endOutput()),
  };
}
