// What a thread does with one batch.
import { join } from "node:path";
import type { Address, Findings, JobRequest, OutputTotals, Selection } from "../types.ts";
import type { Host } from "./host.ts";
import { NewFile } from "./writing.ts";

interface ExtractTask {
  name: "extract";
  what: Selection | Address;
  folder: string;
  /** These keep their old content until the new is whole. */
  replaced: ReadonlySet<string>;
}

interface ReportTask {
  name: "report";
  request: JobRequest;
}

export type Task = ExtractTask | ReportTask;

function extract({ engine }: Host, { what, folder, replaced }: ExtractTask) {
  engine.planExtraction(what);
  return function* (batch: number): Generator<void, OutputTotals> {
    engine.beginBatch(batch);
    let file: NewFile | undefined;
    try {
      for (;;) {
        const next = engine.nextChunk();
        if (!("file" in next)) return next;
        file ??= new NewFile(join(folder, next.file), next.ends && !replaced.has(next.file));
        file.write(next.bytes, next.position);
        if (next.ends || next.discards) {
          const done = file;
          file = undefined;
          next.ends ? done.finish() : done.abandon();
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
  host.beginJob(request);
  return function* (batch: number): Generator<void, Findings> {
    yield;
    return host.engine.runBatch(batch);
  };
}

export const TASKS = { extract, report };
