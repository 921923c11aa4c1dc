import { type JobCore, parse } from "../core.ts";
import type * as T from "../types.ts";

export function reportsApi(core: JobCore) {
  return {
    /** It gives the number of batches. */
    beginJob: (request: T.JobRequest) => parse<number>(core.beginJob(request)),
    runBatch: (batch: number) => parse<T.Findings>(core.runBatch(batch)),
    /** An edited resource against its original. */
    editsAsChanges(address: T.Address) {
      parse<number>(core.beginJob(["compare", address, address]));
      return parse<T.Findings>(core.runBatch(0)).findings;
    },
    mergedTables: () => parse<T.MergedTable[]>(core.mergedTables()),
    mergedRows: (prefix: string, start: number, count: number, clashesOnly: boolean) =>
      parse<T.Page<T.MergedRow> & { files: number; columns: string[] }>(
        core.mergedRows(prefix, start, count, clashesOnly),
      ),
  };
}
