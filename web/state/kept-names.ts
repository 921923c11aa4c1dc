// The user's list of Dragon Age II names, kept in IndexedDB as { version: 1, name, bytes }.
const DATABASE = "erfscope";
const STORE = "lists";
const KEY = "names";

interface Kept {
  version: 1;
  name: string;
  bytes: ArrayBuffer;
}

async function withStore<T>(mode: IDBTransactionMode, ask: (store: IDBObjectStore) => IDBRequest<T>): Promise<T> {
  const opening = indexedDB.open(DATABASE, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
  await new Promise((resolve, reject) =>
    Object.assign(opening, { onsuccess: resolve, onerror: () => reject(opening.error) }),
  );
  try {
    const transaction = opening.result.transaction(STORE, mode);
    const request = ask(transaction.objectStore(STORE));
    await new Promise((resolve, reject) =>
      Object.assign(transaction, { oncomplete: resolve, onabort: () => reject(transaction.error) }),
    );
    return request.result;
  } finally {
    opening.result.close();
  }
}

/** Nothing where storage is refused. */
export async function loadKeptNames(): Promise<File | undefined> {
  const kept = await withStore<Kept | undefined>("readonly", (store) => store.get(KEY)).catch(() => undefined);
  return kept && new File([kept.bytes], kept.name);
}

export async function keepNames(list: File) {
  const kept: Kept = { version: 1, name: list.name, bytes: await list.arrayBuffer() };
  await withStore("readwrite", (store) => store.put(kept, KEY)).catch(() => {
    throw new Error("The browser’s storage is full or switched off, so the list lasts only until this tab closes");
  });
}

export async function forgetKeptNames() {
  await withStore("readwrite", (store) => store.delete(KEY));
}
