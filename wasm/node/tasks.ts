// What a thread does with one batch.
import { join, sep } from "node:path";
import { run } from "../journal.ts";
import type { Extracting, JobRequest, OutputTotals } from "../types.ts";
import type { Host } from "./host.ts";
import { breakably } from "./interruption.ts";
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

/** Gives the number of batches. Each thread makes the same plan for itself. */
export function plan({ engine }: Host, task: Task): number {
  if (task.name === "extract") return engine.planExtraction(task.what).batches;
  const [name, argument] = task.request;
  return Number(breakably(() => run(engine, { name, argument })));
}

function* extractBatch(
  { engine }: Host,
  { folder, replaced }: ExtractTask,
  batch: number,
): Generator<void, OutputTotals> {
  // The engine's paths need no tidying, and join() takes as long as writing a small file.
  const start = join(folder, sep);
  engine.beginBatch({ batch });
  let file: NewFile | undefined;
  try {
    for (;;) {
      const { chunk, bytes, totals } = engine.nextChunk();
      if (!chunk) return totals;
      file ??= new NewFile(start + chunk.file, chunk.ends && !replaced.has(chunk.file));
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
}

/** It yields between the chunks of a large file. */
export function* runBatch(host: Host, task: Task, batch: number): Generator<void, unknown> {
  return task.name === "extract" ? yield* extractBatch(host, task, batch) : host.engine.runBatch({ batch });
}
