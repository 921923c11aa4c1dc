// What a thread does with one batch.
import { join } from "node:path";
import type { BatchReport, Extracting, JobRequest, OutputTotals } from "../types.ts";
import type { Host } from "./host.ts";
import { NewFile } from "./writing.ts";

export interface ExtractTask {
  name: "extract";
  what: Extracting;
  folder: string;
  /** These keep their old content until the new is whole. */
  replaced: ReadonlySet<string>;
}

export interface ReportTask {
  name: "report";
  request: JobRequest;
}

export type Task = ExtractTask | ReportTask;

function extract({ engine }: Host, { what, folder, replaced }: ExtractTask) {
  engine.planExtraction(what);
  return function* (batch: number): Generator<void, OutputTotals> {
    engine.beginBatch({ batch });
    let file: NewFile | undefined;
    try {
      for (;;) {
        const { chunk, bytes, totals } = engine.nextChunk();
        if (!chunk) return totals;
        file ??= new NewFile(join(folder, chunk.file), chunk.ends && !replaced.has(chunk.file));
        file.write(bytes, chunk.position);
        if (chunk.ends || chunk.discards) {
          const done = file;
          file = undefined;
          chunk.ends ? done.finish() : done.abandon();
        } else {
          yield;
        }
      }
    } finally {
      file?.abandon();
    }
  };
}

function report(host: Host, { request }: ReportTask) {
  host.startJob(request);
  return function* (batch: number): Generator<void, BatchReport> {
    yield;
    return host.engine.runBatch({ batch });
  };
}

export const TASKS = { extract, report };
