// A download too large for memory is first written to the origin's private storage. Each tab has a folder there, and
// holds a lock of the same name, so that what a closed tab left behind can be told apart and deleted.
const PREFIX = "erfscope-spool-1-";

let own: Promise<FileSystemDirectoryHandle> | undefined;
let serial = 0;

async function makeFolder() {
  const name = PREFIX + crypto.randomUUID();
  await new Promise((locked, refused) =>
    navigator.locks.request(name, () => new Promise(() => locked(null))).catch(refused),
  );
  return (await navigator.storage.getDirectory()).getDirectoryHandle(name, { create: true });
}

export interface Spool {
  privatePath: string;
  handle: FileSystemFileHandle;
  remove(): Promise<void>;
}

/** Nothing where there is no such storage: over plain HTTP, in some private windows. */
export async function makeSpool(): Promise<Spool | undefined> {
  try {
    own ??= makeFolder();
    const folder = await own;
    const name = String(serial++);
    const handle = await folder.getFileHandle(name, { create: true });
    return {
      privatePath: `${folder.name}/${name}`,
      handle,
      remove: () => folder.removeEntry(name).catch(() => undefined),
    };
  } catch {
    own = undefined;
    return undefined;
  }
}

export async function removeAbandonedSpools() {
  try {
    const root = await navigator.storage.getDirectory();
    for (const name of await Array.fromAsync(root.keys())) {
      if (!name.startsWith(PREFIX)) continue;
      await navigator.locks.request(
        name,
        { ifAvailable: true },
        (lock) => lock && root.removeEntry(name, { recursive: true }),
      );
    }
  } catch {
    // Without storage there is nothing to remove.
  }
}
