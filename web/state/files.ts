// The files that are open. The page keeps them, so that it can hand them to any worker.
import { signal } from "@preact/signals";

import type { Address, Scope, Sources, Treatment } from "../../wasm/types.ts";
import { fileIdOf, isAddress } from "./addresses.ts";
import { engine, pool, refresh } from "./engine.ts";
import { jobs, runJob } from "./jobs.ts";
import { forgetPlaces, openScope, show } from "./place.ts";

export interface Incoming {
  /** With `/` after each folder. */
  path: string;
  file: File;
}

interface OpenFile extends Incoming {
  id: number;
  treatment: Treatment;
}

/** Sending a file to a worker takes the page a noticeable time. */
const FILES_AT_ONCE = 100;
const MOST_FILES_OF_A_SLOT = 5;

export const sources = signal<Sources>({ files: 0, rows: [] });

const openFiles = new Map<number, OpenFile>();
let nextId = 0;
let latestOpening = 0;

export async function updateSources() {
  sources.value = await engine.sources();
  refresh();
}

export function fileAt(address: Address): File | undefined {
  return openFiles.get(fileIdOf(address))?.file;
}

/** Those that were dropped on their own, and not as part of a folder. */
export function looseFiles(): File[] {
  return [...openFiles.values()]
    .filter(({ path, treatment }) => treatment !== "hidden" && !path.includes("/"))
    .map(({ file }) => file);
}

/** A browser does not tell where a dropped file lies, so this goes by name, size and time. */
export function isOpenFile(other: File): boolean {
  return [...openFiles.values()].some(
    ({ file }) => file.name === other.name && file.size === other.size && file.lastModified === other.lastModified,
  );
}

async function add(incoming: Incoming[], treat: (path: string) => Treatment): Promise<Address[]> {
  const files = incoming.map((one) => ({ ...one, id: nextId++, treatment: treat(one.path) }));
  for (let start = 0; start < files.length; start += FILES_AT_ONCE) {
    const some = files.slice(start, start + FILES_AT_ONCE);
    for (const file of some) openFiles.set(file.id, file);
    await engine.addFiles(some.map(({ file, ...rest }) => ({ ...rest, size: file.size, content: file })));
  }
  return files.map(({ id }) => String(id));
}

/** Files that are only inputs, such as those to be packed. */
export function addHidden(files: File[]): Promise<Address[]> {
  return add(
    files.map((file) => ({ path: file.name, file })),
    () => "hidden",
  );
}

/** A file that the engine puts together. It is gone when `use` has done with it. */
export async function withNewFile(make: (id: number) => Promise<Address>, use: (file: Address) => Promise<unknown>) {
  const id = nextId++;
  await use(await make(id)).finally(() => engine.removeFiles({ ids: [id] }));
}

export async function indexArchives(onProgress?: (share: number) => void, signal?: AbortSignal) {
  for (let most = 1, waiting = 1; waiting > 0; ) {
    signal?.throwIfAborted();
    waiting = await engine.indexSome();
    most = Math.max(most, waiting);
    onProgress?.(1 - waiting / most);
  }
  await updateSources();
}

/** A second file or folder of the same name, as when two versions of a mod are compared, gets a folder of its own. */
function setApart(incoming: Incoming[]): Incoming[] {
  const topOf = (path: string) => path.split("/", 1)[0] ?? "";
  const taken = new Set(
    [...openFiles.values()].filter((file) => file.treatment !== "hidden").map((file) => topOf(file.path)),
  );
  if (!incoming.some(({ path }) => taken.has(topOf(path)))) return incoming;
  let copy = 2;
  while (taken.has(`Copy ${copy}`)) copy++;
  return incoming.map(({ path, file }) => ({ path: taken.has(topOf(path)) ? `Copy ${copy}/${path}` : path, file }));
}

function showOpened(files: Incoming[], addresses: Address[]) {
  const [first = ""] = addresses;
  const [top, ...below] = files[0]?.path.split("/") ?? [];
  const isOneFolder = below.length > 0 && files.every(({ path }) => path.startsWith(`${top}/`));
  const scope = isOneFolder ? `dir:${top}` : "";
  const saves = addresses.filter((_, index) => /\.das$/i.test(files[index]?.path ?? ""));
  if (saves.length === 1 && files.length <= MOST_FILES_OF_A_SLOT)
    return show({ scope, panel: "entries", address: saves[0] });
  if (files.length > 1) return openScope(scope);
  const isArchive = sources.value.rows.some((row) => row.scope === first && row.entries !== undefined);
  show(isArchive ? { scope: first, panel: "entries" } : { scope: "", panel: "entries", address: first });
}

/** Opens files and shows them, unless others have been dropped meanwhile. */
export function addFiles(gather: (signal: AbortSignal) => Promise<Incoming[]>): Promise<Address[]> {
  const opening = ++latestOpening;
  return runJob("Opening", async ({ signal, onProgress }) => {
    const incoming = setApart(await gather(signal));
    if (incoming.length === 0) throw new Error("There are no files in that");
    const isLoose = (path: string) => incoming.length <= 100 || !path.includes("/");
    const addresses = await add(incoming, (path) => (isLoose(path) ? "by-content" : "by-extension"));
    try {
      await indexArchives(onProgress, signal);
    } catch (error) {
      await remove(addresses.map(Number));
      throw error;
    }
    if (opening === latestOpening) showOpened(incoming, addresses);
    return addresses;
  });
}

async function remove(ids: number[]) {
  for (const id of ids) openFiles.delete(id);
  await engine.removeFiles({ ids });
  await updateSources();
}

export function fileIdsIn(scope: Scope): number[] {
  const isInside = ({ id, path }: OpenFile) =>
    scope === "" || String(id) === scope || `dir:${path}`.startsWith(`${scope}/`);
  return [...openFiles.values()].filter(isInside).map(({ id }) => id);
}

/** Jobs go on, for their workers still have the files. Only closing the last file ends them. */
export async function closeFiles(scope: Scope) {
  const ids = fileIdsIn(scope);
  forgetPlaces((shown) => (isAddress(shown) ? ids.includes(fileIdOf(shown)) : `${shown}/`.startsWith(`${scope}/`)));
  if (scope !== "") await remove(ids);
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
}
