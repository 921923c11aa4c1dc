// The user's list of Dragon Age II names, kept in IndexedDB as { version: 1, name, bytes }.
import type { DBSchema, IDBPDatabase } from "idb";

export const NAMES_DATABASE = "erfscope";

interface Stored extends DBSchema {
  lists: { key: "names"; value: { version: 1; name: string; bytes: ArrayBuffer } };
}

async function withDatabase<T>(use: (database: IDBPDatabase<Stored>) => Promise<T>): Promise<T> {
  const { openDB } = await import("idb");
  const database = await openDB<Stored>(NAMES_DATABASE, 1, {
    upgrade: (fresh) => void fresh.createObjectStore("lists"),
  });
  return use(database).finally(() => database.close());
}

/** Nothing where storage is refused. */
export async function loadKeptNames(): Promise<File | undefined> {
  const kept = await withDatabase((database) => database.get("lists", "names")).catch(() => undefined);
  return kept && new File([kept.bytes], kept.name);
}

export async function keepNames(list: File) {
  const bytes = await list.arrayBuffer();
  await withDatabase((database) => database.put("lists", { version: 1, name: list.name, bytes }, "names")).catch(() => {
    throw new Error("The browser’s storage is full or switched off, so the list lasts only until this tab closes");
  });
}

export async function forgetKeptNames() {
  await withDatabase((database) => database.delete("lists", "names"));
}
