// Where a worker writes the chunks of an output.
import type { OutputChunk } from "../types.ts";

/** Its bytes lie in WebAssembly memory, and are valid until the next query. */
type Chunk = OutputChunk & { bytes: Uint8Array<ArrayBuffer> };

export interface Sink {
  write(chunk: Chunk): Promise<void>;
  /** Gives up the file that is half written. */
  abort(): Promise<void>;
}

interface OpenedFile {
  handle: FileSystemFileHandle;
  /** Only for a file that was not there before. */
  remove?(): Promise<void>;
}

/** The browser writes to a hidden file, which takes the real one's place when it is closed. */
function fileSink(open: (path: string) => Promise<OpenedFile>): Sink {
  let current: (OpenedFile & { stream?: FileSystemWritableFileStream }) | undefined;
  const abort = async () => {
    const file = current;
    current = undefined;
    await file?.stream?.abort().catch(() => undefined);
    await file?.remove?.();
  };
  const write = async ({ file, position, bytes, ends, discards }: Chunk) => {
    if (discards) return abort();
    // The bytes lie in WebAssembly memory, which may have moved by the time the file is open.
    const data = bytes.slice();
    current ??= await open(file);
    current.stream ??= await current.handle.createWritable();
    await current.stream.write({ type: "write", position, data });
    if (!ends) return;
    await current.stream.close();
    current = undefined;
  };
  return { write, abort };
}

interface SyncFile {
  write(bytes: Uint8Array, options: { at: number }): number;
  close(): void;
}

/** One file of the origin's private storage. It is written straight from WebAssembly memory, without a copy. */
export async function privateSink(path: string): Promise<Sink> {
  const { folder, name } = await descend(await navigator.storage.getDirectory(), path, false);
  const handle = (await folder.getFileHandle(name)) as FileSystemFileHandle & {
    createSyncAccessHandle(): Promise<SyncFile>;
  };
  const file = await handle.createSyncAccessHandle();
  return {
    async write({ position, bytes }) {
      if (file.write(bytes, { at: position }) !== bytes.length) throw new Error("only a part was written");
    },
    abort: async () => file.close(),
  };
}

/** The folder that holds a path's file, and the file's name. */
export async function descend(root: FileSystemDirectoryHandle, path: string, create: boolean) {
  const parts = path.split("/");
  const name = parts.pop() ?? "";
  let folder = root;
  for (const part of parts) folder = await folder.getDirectoryHandle(part, { create });
  return { folder, name };
}

export function folderSink(root: FileSystemDirectoryHandle): Sink {
  return fileSink(async (path) => {
    const { folder, name } = await descend(root, path, true);
    const existing = await folder.getFileHandle(name).catch(() => undefined);
    if (existing) return { handle: existing };
    return { handle: await folder.getFileHandle(name, { create: true }), remove: () => folder.removeEntry(name) };
  });
}

/** For small outputs, and where there is no storage to spool to. The browser may keep a large blob on disk. */
export function blobSink(): Sink & { result(): Blob } {
  let blob = new Blob();
  return {
    async write({ position, bytes }) {
      const gap = new Uint8Array(Math.max(0, position - blob.size));
      blob = new Blob([blob.slice(0, position), gap, bytes, blob.slice(position + bytes.length)]);
    },
    async abort() {
      blob = new Blob();
    },
    result: () => blob,
  };
}
