// What the browser keeps of the user's work. docs/hosting.md has the versions, which later releases must go on reading.
import type { DBSchema, IDBPDatabase } from "idb";
import type { KeptStep } from "../../wasm/types.ts";

export const WORK_DATABASE = "erfscope-work";

export interface Recent {
  version: 1;
  id: string;
  time: number;
  handle: FileSystemHandle;
  /** The halves of an install that it holds. */
  halves: ("game" | "documents")[];
}

export interface KeptChanges {
  version: 1;
  id: string;
  time: number;
  /** Of the file, as it was opened. */
  name: string;
  size: number;
  digest: string;
  count: number;
  steps: KeptStep[];
  /** Not a Blob, which a private window of WebKit cannot store. */
  bytes: Uint8Array<ArrayBuffer>;
}

interface Stored extends DBSchema {
  recent: { key: string; value: Recent };
  changes: { key: string; value: KeptChanges };
}

export async function withWork<T>(use: (database: IDBPDatabase<Stored>) => Promise<T>): Promise<T> {
  const { openDB } = await import("idb");
  const database = await openDB<Stored>(WORK_DATABASE, 1, {
    upgrade(fresh) {
      fresh.createObjectStore("recent", { keyPath: "id" });
      fresh.createObjectStore("changes", { keyPath: "id" });
    },
  });
  return use(database).finally(() => database.close());
}

/** The newest first, and none where storage is refused. */
export async function storedIn<Name extends "recent" | "changes">(name: Name): Promise<Stored[Name]["value"][]> {
  const all = await withWork((database) => database.getAll(name)).catch(() => []);
  return all.filter(({ version }) => version === 1).sort((a, b) => b.time - a.time);
}
