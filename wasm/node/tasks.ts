// What a thread does with one batch.
import { join, sep } from "node:path";
import { chunksOf, type FilledChunk } from "../chunks.ts";
import { run } from "../journal.ts";
import type { Extracting, JobRequest, OutputTotals } from "../types.ts";
import type { Host } from "./host.ts";
import { breakably } from "./interruption.ts";
import { NewFile } from "./writing.ts";

export interface ExtractTask {
  name: "extract";
  what: Extracting;
  folder: string;
  /** A file that is there keeps its old content until the new is whole. */
  mayReplace: boolean;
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
  { folder, mayReplace }: ExtractTask,
  batch: number,
): Generator<void, OutputTotals> {
  // The engine's paths need no tidying, and join() takes as long as writing a small file.
  const start = join(folder, sep);
  engine.beginBatch({ batch });
  let file: NewFile | undefined;
  const write = ({ chunk, bytes }: FilledChunk) => {
    file ??= new NewFile(start + chunk.file, chunk.ends === true && !mayReplace);
    file.write(bytes, chunk.position);
    if (!chunk.ends && !chunk.discards) return;
    const done = file;
    file = undefined;
    chunk.ends ? done.finish() : done.abandon();
  };
  try {
    for (;;) {
      const step = engine.nextChunks();
      if (step.chunks.length === 0) return step.totals;
      // With a loop here, V8 would optimise all that it calls as one, which takes longer than it saves.
      chunksOf(step).forEach(write);
      yield;
    }
  } finally {
    file?.abandon();
  }
}

/** An extraction yields after each piece of a large file, and after each handful of small ones. */
export function* runBatch(host: Host, task: Task, batch: number): Generator<void, unknown> {
  return task.name === "extract" ? yield* extractBatch(host, task, batch) : host.engine.runBatch({ batch });
}
