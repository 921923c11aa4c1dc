// The ways in which files come in: a drop, a file input, a folder picker.
import type { Incoming } from "../state/files.ts";
import { notify } from "../state/notices.ts";

/** It lets the page draw before each few hundred files, for a game folder has tens of thousands. */
export async function fromInput(files: File[]): Promise<Incoming[]> {
  const incoming: Incoming[] = [];
  for (const file of files) {
    if (files.length > 1 && incoming.length % 500 === 0) await new Promise((resolve) => setTimeout(resolve));
    incoming.push({ path: file.webkitRelativePath || file.name, file });
  }
  return incoming;
}

/** Walks folders of either kind of browser API. What cannot be read is named, and stops nothing. */
async function gather<Item extends { name: string }>(
  roots: Item[],
  open: (item: Item) => Promise<File | Item[]>,
  signal: AbortSignal,
) {
  const AT_ONCE = 64;
  const found: Incoming[] = [];
  const unreadable: string[] = [];
  const waiting = roots.map((item) => ({ item, path: item.name }));
  const visit = async ({ item, path }: (typeof waiting)[number]) => {
    const content = await open(item).catch(() => void unreadable.push(path));
    if (content instanceof File) found.push({ path, file: content });
    else for (const child of content ?? []) waiting.push({ item: child, path: `${path}/${child.name}` });
  };
  while (waiting.length > 0) {
    signal.throwIfAborted();
    await Promise.all(waiting.splice(-AT_ONCE).map(visit));
  }
  if (unreadable.length > 0)
    notify({ kind: "error", text: "Some files or folders could not be read.", details: unreadable });
  return found;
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

/** A drop's items are gone once its event has ended, so they are taken at once. */
export function fromDrop(data: DataTransfer): (signal: AbortSignal) => Promise<Incoming[]> {
  const items = [...data.items]
    .filter(({ kind }) => kind === "file")
    .map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const folders = items.flatMap(({ entry }) => (entry?.isDirectory ? [entry] : []));
  const files = items.flatMap(({ entry, file }) => (file && !entry?.isDirectory ? [file] : []));
  return async (signal) => [...(await fromInput(files)), ...(await gather(folders, openEntry, signal))];
}

export function fromHandles(handles: FileSystemHandle[], signal: AbortSignal): Promise<Incoming[]> {
  const open = (handle: FileSystemHandle) =>
    handle instanceof FileSystemDirectoryHandle
      ? Array.fromAsync(handle.values())
      : (handle as FileSystemFileHandle).getFile();
  return gather(handles, open, signal);
}

/** Nothing if the user cancels. */
export function chooseFiles(options: { multiple?: boolean; webkitdirectory?: boolean }): Promise<File[]> {
  const input = Object.assign(document.createElement("input"), { type: "file", ...options });
  return new Promise((resolve) => {
    input.onchange = input.oncancel = () => resolve([...(input.files ?? [])]);
    input.click();
  });
}
