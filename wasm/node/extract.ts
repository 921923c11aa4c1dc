import { lstatSync, mkdirSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { invalid } from "../error.ts";
import type { Extracting, OutputTotals } from "../types.ts";
import type { Extracted, ExtractOptions } from "./api.ts";
import { ioError } from "./disk.ts";
import type { Host } from "./host.ts";
import type { ExtractTask } from "./tasks.ts";
import { type Job, runBatches } from "./threads.ts";
import { refuseInput } from "./writing.ts";

function foldersOf(paths: string[]): Set<string> {
  const folders = new Set<string>();
  const add = (path: string) => {
    const parent = posix.dirname(path);
    if (parent === "." || folders.has(parent)) return;
    add(parent);
    folders.add(parent);
  };
  for (const path of paths) if (path.includes("/")) add(path);
  return folders;
}

/** Checks the whole target before anything is written, and makes its folders. */
function prepare(host: Host, folder: string, paths: string[], force: boolean) {
  mkdirSync(folder, { recursive: true });
  const isEmpty = readdirSync(folder).length === 0;
  const look = (path: string) => (isEmpty ? undefined : lstatSync(join(folder, path), { throwIfNoEntry: false }));
  const folders = foldersOf(paths);
  for (const path of folders) {
    if (look(path)?.isDirectory() === false)
      throw invalid(`${join(folder, path)} is a file or a link, where a folder is needed`);
  }
  const existing = paths.filter(look);
  if (existing.length > 0 && !force) {
    const others = existing.length > 1 ? ` and ${existing.length - 1} more exist` : " exists";
    throw invalid(`${join(folder, existing[0] ?? "")}${others} already. Nothing was written; --force replaces files`);
  }
  for (const path of existing) refuseInput(host, join(folder, path));
  for (const path of folders) mkdirSync(join(folder, path), { recursive: true });
}

export async function extract(
  host: Host,
  what: Extracting,
  folder: string,
  options: ExtractOptions,
): Promise<Extracted> {
  const force = options.force ?? false;
  let renamed: string[] = [];
  const job: Job<ExtractTask> = {
    bytes: what.patterns?.length ? 0 : (host.fileSizes.get(what.scope) ?? 0),
    writes: true,
    makeTask: () => ({ name: "extract", what, folder, mayReplace: force }),
    countBatches() {
      const plan = host.engine.planExtraction(what);
      renamed = plan.renamed;
      try {
        prepare(host, folder, host.engine.extractionPaths(), force);
      } catch (error) {
        throw ioError(`cannot write to ${folder}`, error);
      }
      return plan.batches;
    },
  };
  const totals = await runBatches<ExtractTask, OutputTotals>(host, job, options);
  host.engine.endOutput();
  const files = totals.reduce((sum, total) => sum + total.files, 0);
  return { files, renamed, failures: totals.flatMap((total) => total.failures) };
}
