// The ways in which files come in: a drop, a file input, a handle.
import type { Incoming } from "../state/files.ts";
import { notify } from "../state/notices.ts";
import type { Arrival } from "../state/opening.ts";

/** The list is gone through as it is needed, for a game folder has tens of thousands. */
export function fromInput(list: ArrayLike<File> & Iterable<File>): Arrival {
  return {
    count: list.length,
    *files() {
      for (const file of list) yield { path: file.webkitRelativePath || file.name, file };
    },
  };
}

/** Walks folders of either kind of browser API. What cannot be read is named, and stops nothing. */
async function* walk<Item extends { name: string }>(
  roots: Item[],
  open: (item: Item) => Promise<File | Item[]>,
  signal: AbortSignal,
): AsyncGenerator<Incoming> {
  const AT_ONCE = 64;
  const unreadable: string[] = [];
  const waiting = roots.map((item) => ({ item, path: item.name }));
  while (waiting.length > 0) {
    signal.throwIfAborted();
    const some = waiting.splice(-AT_ONCE);
    const contents = await Promise.all(
      some.map(({ item, path }) => open(item).catch(() => void unreadable.push(path))),
    );
    for (const [at, { path }] of some.entries()) {
      const content = contents[at];
      if (content instanceof File) yield { path, file: content };
      else for (const child of content ?? []) waiting.push({ item: child, path: `${path}/${child.name}` });
    }
  }
  if (unreadable.length > 0)
    notify({ kind: "error", text: "Some files or folders could not be read.", details: unreadable });
}

async function openEntry(entry: FileSystemEntry): Promise<File | FileSystemEntry[]> {
  if (entry.isFile) return new Promise((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  for (const entries: FileSystemEntry[] = []; ; ) {
    const more = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (more.length === 0) return entries;
    entries.push(...more);
  }
}

/** A drop's items are gone once its event has ended, so they are taken at once. Its handles would list less. */
export function fromDrop(data: DataTransfer): Arrival {
  const MOST_HANDLES = 10;
  const dropped = [...data.items].filter(({ kind }) => kind === "file");
  const items = dropped.map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const folders = items.flatMap(({ entry }) => (entry?.isDirectory ? [entry] : []));
  const files = items.flatMap(({ entry, file }) => (file && !entry?.isDirectory ? [file] : []));
  const handles = dropped.slice(0, MOST_HANDLES).map((item) => item.getAsFileSystemHandle?.().catch(() => undefined));
  return {
    handles: Promise.all(handles).then((all) => all.flatMap((handle) => handle ?? [])),
    async *files(signal) {
      yield* fromInput(files).files(signal);
      yield* walk(folders, openEntry, signal);
    },
  };
}

export function fromHandles(handles: FileSystemHandle[]): Arrival {
  const open = (handle: FileSystemHandle) =>
    handle instanceof FileSystemDirectoryHandle
      ? Array.fromAsync(handle.values())
      : (handle as FileSystemFileHandle).getFile();
  return { handles: Promise.resolve(handles), mayLackNames: true, files: (signal) => walk(handles, open, signal) };
}

export async function filesOf(arrival: Arrival): Promise<File[]> {
  return (await Array.fromAsync(arrival.files(new AbortController().signal))).map(({ file }) => file);
}

/** Nothing if the user cancels. */
export function chooseFiles(options: { multiple?: boolean; webkitdirectory?: boolean }): Promise<File[]> {
  const input = Object.assign(document.createElement("input"), { type: "file", ...options });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}
