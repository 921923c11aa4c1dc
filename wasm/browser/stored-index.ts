// The indexes of a large folder's archives, kept in IndexedDB for the next visit. They hold names and no content.
import { type DBSchema, type IDBPDatabase, openDB } from "idb";

export const INDEX_DATABASE = "erfscope-index";
const MOST_FOLDERS = 8;

/** What opening has found out about a file. Only an archive has an index. */
export interface Survey {
  size: number;
  lastModified: number;
  index?: Uint8Array | undefined;
}

export interface FolderKey {
  folder: string;
  /** An index is the engine's own memory, so another build makes it anew. */
  build: string;
}

/** By the files' paths. */
export type Surveys = Map<string, Survey>;

interface Stored extends DBSchema {
  folders: {
    key: string;
    value: { version: 1; build: string; time: number; files: Surveys };
    indexes: { time: number };
  };
}

/** Where storage is refused or full, the tables are read again next time. */
async function withIndexes<T>(use: (database: IDBPDatabase<Stored>) => Promise<T>): Promise<T | undefined> {
  try {
    const database = await openDB<Stored>(INDEX_DATABASE, 1, {
      upgrade: (fresh) => void fresh.createObjectStore("folders").createIndex("time", "time"),
    });
    return await use(database).finally(() => database.close());
  } catch {
    return undefined;
  }
}

export async function loadSurveys({ folder, build }: FolderKey): Promise<Surveys> {
  const stored = await withIndexes((database) => database.get("folders", folder));
  return stored?.version === 1 && stored.build === build ? stored.files : new Map();
}

export function storeSurveys({ folder, build }: FolderKey, files: Surveys) {
  return withIndexes(async (database) => {
    await database.put("folders", { version: 1, build, time: Date.now(), files }, folder);
    const oldestFirst = await database.getAllKeysFromIndex("folders", "time");
    for (const key of oldestFirst.slice(0, -MOST_FOLDERS)) await database.delete("folders", key);
  });
}
