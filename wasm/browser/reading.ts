// The calls that read many files, inside a worker.
import { type Engine, type FileToOpen, indexesIn } from "../engine.ts";
import type { BatchNumber } from "../types.ts";
import { withFetched } from "./file-reader.ts";
import { type FolderKey, loadSurveys, type Survey, type Surveys, storeSurveys } from "./stored-index.ts";

/** Enough for the table of 900 entries. A read of less takes as long. */
const TABLE_BYTES = 64 << 10;
const READS_AT_ONCE = 64;
/** Fewer are read as soon as they are looked up. */
const FEWEST_INDEXES_STORED = 50;

export type Unopened = Omit<FileToOpen<File>, "size" | "index">;

export function readingMethods(engine: Engine<Blob>) {
  const contents = new Map<number, Blob>();
  const contentsOf = (ids: number[]) => ids.flatMap((id) => contents.get(id) ?? []);
  const addFiles = (files: FileToOpen<Blob>[]) => {
    for (const { id, content } of files) contents.set(id, content);
    engine.addFiles(files);
  };
  let folder: { earlier: Surveys; now: Surveys; hasNews: boolean } | undefined;

  const survey = ({ path, content: { size, lastModified } }: Unopened): Survey => {
    const earlier = folder?.earlier.get(path);
    const isSame = earlier?.size === size && earlier.lastModified === lastModified;
    return { size, lastModified, index: isSame ? earlier.index : undefined };
  };

  return {
    addFiles,
    async openFiles(files: Unopened[]): Promise<Survey[]> {
      const surveyed = files.map((file) => ({ ...file, ...survey(file) }));
      addFiles(surveyed);
      const unread = contentsOf(engine.filesToIndex());
      const fresh = await withFetched(unread, TABLE_BYTES, () => {
        const { bytes, ...places } = engine.indexFiles();
        return indexesIn(places, bytes.slice());
      });
      if (folder && fresh.size > 0) folder.hasNews = true;
      return surveyed.map(({ id, path, size, lastModified, index }) => {
        const found = { size, lastModified, index: fresh.get(id) ?? index };
        if (found.index) folder?.now.set(path, found);
        return found;
      });
    },
    /** The files that are opened between these two get their indexes from the last visit, and leave them for the next. */
    async recallIndexes(key: FolderKey) {
      folder = { earlier: await loadSurveys(key), now: new Map(), hasNews: false };
    },
    async storeIndexes(key: FolderKey) {
      const done = folder;
      folder = undefined;
      if (done?.hasNews && done.now.size >= FEWEST_INDEXES_STORED) await storeSurveys(key, done.now);
    },
    /** A browser stops reading a file once that has changed on disk. */
    async hasDeadFile(ids: number[]): Promise<boolean> {
      const isDead = (file: Blob) =>
        file
          .slice(0, 1)
          .arrayBuffer()
          .then(
            () => false,
            () => true,
          );
      for (const files = contentsOf(ids); files.length > 0; ) {
        if ((await Promise.all(files.splice(-READS_AT_ONCE).map(isDead))).includes(true)) return true;
      }
      return false;
    },
    runBatch: (batch: BatchNumber) =>
      withFetched(contentsOf(engine.filesOfBatch(batch)), undefined, () => engine.runBatch(batch)),
  };
}
