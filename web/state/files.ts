// The files that are open. The page keeps them, so that it can hand them to any worker.
import { batch, signal } from "@preact/signals";

import type { Address, Scope, Sources, Treatment } from "../../wasm/types.ts";
import { fileIdOf, isAddress } from "./addresses.ts";
import { engine, pool, refresh } from "./engine.ts";
import { jobs } from "./jobs.ts";
import { forgetPlaces } from "./place.ts";

export interface Incoming {
  /** With `/` after each folder. */
  path: string;
  file: File;
}

export interface OpenFile extends Incoming {
  id: number;
  treatment: Treatment;
  /** As they were when it was opened. */
  size: number;
  lastModified: number;
}

/** Sending a file to a worker takes the page a noticeable time. */
export const FILES_AT_ONCE = 64;

export const sources = signal<Sources>({ files: 0, rows: [] });

const openFiles = new Map<number, OpenFile>();
let nextId = 0;

/** The views see what `alongside` changes together with the new list, and so ask their questions once. */
export async function updateSources(alongside?: () => void) {
  const listed = await engine.sources();
  batch(() => {
    sources.value = listed;
    alongside?.();
    refresh();
  });
}

export function openFileAt(address: Address): OpenFile | undefined {
  return openFiles.get(fileIdOf(address));
}

export function shownFiles(): OpenFile[] {
  return [...openFiles.values()].filter(({ treatment }) => treatment !== "hidden");
}

/** A browser does not tell where a dropped file lies, so this goes by name, size and time. */
export function isOpenFile(other: File): boolean {
  return [...openFiles.values()].some(
    ({ file, size, lastModified }) =>
      file.name === other.name && size === other.size && lastModified === other.lastModified,
  );
}

export async function add(incoming: Incoming[], treat: (path: string) => Treatment): Promise<OpenFile[]> {
  const added: OpenFile[] = [];
  for (let start = 0; start < incoming.length; start += FILES_AT_ONCE) {
    const some = incoming
      .slice(start, start + FILES_AT_ONCE)
      .map((one) => ({ ...one, id: nextId++, treatment: treat(one.path) }));
    const surveys = await pool.open(some.map(({ file, ...rest }) => ({ ...rest, content: file })));
    for (const [at, one] of some.entries()) {
      const file = { ...one, size: surveys[at]?.size ?? 0, lastModified: surveys[at]?.lastModified ?? 0 };
      openFiles.set(file.id, file);
      added.push(file);
    }
  }
  return added;
}

/** Files that are only inputs, such as those to be packed. */
export async function addHidden(files: File[]): Promise<Address[]> {
  const incoming = files.map((file) => ({ path: file.name, file }));
  return (await add(incoming, () => "hidden")).map(({ id }) => String(id));
}

/** A file that the engine puts together. It is gone when `use` has done with it. */
export async function withNewFile(make: (id: number) => Promise<Address>, use: (file: Address) => Promise<unknown>) {
  const id = nextId++;
  await use(await make(id)).finally(() => engine.removeFiles({ ids: [id] }));
}

/** Those inside others. */
export async function indexArchives(onProgress?: (share: number) => void, signal?: AbortSignal) {
  for (let most = 1, waiting = await engine.indexSome(); waiting > 0; waiting = await engine.indexSome()) {
    signal?.throwIfAborted();
    most = Math.max(most, waiting);
    onProgress?.(1 - waiting / most);
  }
}

export function fileIdsIn(scope: Scope): number[] {
  const isInside = ({ id, path }: OpenFile) =>
    scope === "" || String(id) === scope || `dir:${path}`.startsWith(`${scope}/`);
  return [...openFiles.values()].filter(isInside).map(({ id }) => id);
}

export async function removeFiles(ids: number[]) {
  const gone = new Set(ids);
  for (const id of ids) openFiles.delete(id);
  forgetPlaces((shown) =>
    isAddress(shown) ? gone.has(fileIdOf(shown)) : shown !== "" && fileIdsIn(shown).length === 0,
  );
  await engine.removeFiles({ ids });
  await updateSources();
}

/** Jobs go on, for their workers still have the files. Only closing the last file ends them. */
export async function closeFiles(scope: Scope) {
  if (scope !== "") await removeFiles(fileIdsIn(scope));
  if (scope !== "" && sources.value.files > 0) return;
  for (const job of jobs.value) job.cancel();
  forgetPlaces(() => true);
  openFiles.clear();
  pool.reset();
  await updateSources();
}

export async function unlock(archive: Address, password: string) {
  await engine.unlock({ address: archive, password });
  await indexArchives();
  await updateSources();
}
