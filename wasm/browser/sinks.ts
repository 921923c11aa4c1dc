// Where a worker writes the chunks of an output.
import type { OutputChunk } from "../types.ts";

/** Its bytes lie in WebAssembly memory, and are valid until the next query. */
type Chunk = OutputChunk & { bytes: Uint8Array<ArrayBuffer> };

export interface Sink {
  write(chunk: Chunk): Promise<void>;
  /** Gives up the file that is half written. */
  abort(): Promise<void>;
}

/** The browser writes to a hidden file, which takes the real one's place when it is closed. */
export function fileSink(
  open: (path: string) => Promise<FileSystemFileHandle>,
  abandon?: (path: string) => Promise<void>,
): Sink {
  let current: { path: string; stream?: FileSystemWritableFileStream; wasEmpty?: boolean } | undefined;
  const abort = async () => {
    const file = current;
    current = undefined;
    await file?.stream?.abort().catch(() => undefined);
    if (file?.wasEmpty) await abandon?.(file.path);
  };
  const write = async ({ file, position, bytes, ends, discards }: Chunk) => {
    if (discards) return abort();
    // The bytes lie in WebAssembly memory, which may have moved by the time the file is open.
    const data = bytes.slice();
    current ??= { path: file };
    if (!current.stream) {
      const handle = await open(file);
      current.wasEmpty = (await handle.getFile()).size === 0;
      current.stream = await handle.createWritable();
    }
    await current.stream.write({ type: "write", position, data });
    if (!ends) return;
    await current.stream.close();
    current = undefined;
  };
  return { write, abort };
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
  return fileSink(
    async (path) => {
      const { folder, name } = await descend(root, path, true);
      return folder.getFileHandle(name, { create: true });
    },
    async (path) => {
      const { folder, name } = await descend(root, path, false);
      await folder.removeEntry(name);
    },
  );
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
