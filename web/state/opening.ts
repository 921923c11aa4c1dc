// Opens what the user has chosen. A large folder is listed from its first files on, and fills in behind.
import { signal } from "@preact/signals";
import type { Control } from "../../wasm/browser/jobs.ts";
import { ENGINE_BUILD } from "../../wasm/browser/program.ts";
import type { FolderKey } from "../../wasm/browser/stored-index.ts";
import type { Scope } from "../../wasm/types.ts";
import { mayClose } from "../shell/closing.tsx";
import { updatePending } from "./edits.ts";
import { engine } from "./engine.ts";
import {
  add,
  fileIdsIn,
  type Incoming,
  indexArchives,
  type OpenFile,
  removeFiles,
  shownFiles,
  sources,
  updateSources,
} from "./files.ts";
import { wantFocus } from "./focus.ts";
import { runJob } from "./jobs.ts";
import { piecesOf } from "./pieces.ts";
import { openScope, place, show } from "./place.ts";

export interface Arrival {
  files(signal: AbortSignal): AsyncIterable<Incoming> | Iterable<Incoming>;
  /** Where it is known beforehand. */
  count?: number;
  /** By which they can be opened again. */
  handles?: Promise<FileSystemHandle[]>;
  /** Chromium lists a folder's handle without some names. */
  mayLackNames?: true;
}

export interface Opened {
  files: OpenFile[];
  arrival: Arrival;
}

const MOST_FILES_OF_A_SLOT = 5;
/** Drawing takes the processor from the reading. */
const MILLISECONDS_BETWEEN_COUNTS = 250;
const MILLISECONDS_BETWEEN_LISTS = 2000;

/** How many files of a large folder are open so far. No answer about the game is given until this is undefined. */
export const filling = signal<number | undefined>(undefined);
export const lastOpened = signal<Opened | undefined>(undefined);

let latestOpening = 0;
let largeOpenings = Promise.resolve();

export function whenFilled(): Promise<unknown> {
  return largeOpenings;
}

export const topOf = (path: string) => path.split("/", 1)[0] ?? "";

/**
 * The name for a file or folder that arrives. One that has changed on disk takes the place of its dead copy. A second
 * of the same name, as when two versions of a mod are compared, is set apart: a file keeps its name, which the game goes by.
 */
async function freeNameFor(path: string): Promise<string> {
  const top = topOf(path);
  const taken = new Map(shownFiles().map((file) => [topOf(file.path), file]));
  const copyName = (copy: number) => (top === path ? `Copy ${copy}/${top}` : `${top} (copy ${copy})`);
  for (let copy = 1; ; copy++) {
    const name = copy === 1 ? top : copyName(copy);
    const other = taken.get(topOf(name));
    if (!other) return name;
    const scope: Scope = other.path === name ? String(other.id) : `dir:${name}`;
    const ids = fileIdsIn(scope);
    if (!(await engine.hasDeadFile(ids)) || !(await mayClose(scope))) continue;
    await removeFiles(ids);
    await updatePending();
    return name;
  }
}

/** The files under the names that they are opened by. */
async function* renamed(files: ReturnType<Arrival["files"]>): AsyncGenerator<Incoming> {
  const names = new Map<string, string>();
  for await (const { path, file } of files) {
    const top = topOf(path);
    if (!names.has(top)) names.set(top, await freeNameFor(path));
    yield { path: names.get(top) + path.slice(top.length), file };
  }
}

function showOpened(files: OpenFile[]) {
  const first = String(files[0]?.id);
  const [top, ...below] = files[0]?.path.split("/") ?? [];
  const isOneFolder = below.length > 0 && files.every(({ path }) => path.startsWith(`${top}/`));
  const scope = isOneFolder ? `dir:${top}` : "";
  const [save, ...otherSaves] = files.filter(({ path }) => /\.das$/i.test(path));
  const isArchive = sources.value.rows.some((row) => row.scope === first && row.entries !== undefined);
  if (save && otherSaves.length === 0 && files.length <= MOST_FILES_OF_A_SLOT)
    show({ scope, panel: "entries", address: String(save.id) });
  else if (files.length > 1) openScope(scope);
  else show(isArchive ? { scope: first, panel: "entries" } : { scope: "", panel: "entries", address: first });
  wantFocus(place.value.address === undefined ? undefined : "content");
}

/** It gives the key of a large folder's index. `onLarge` says when it is that folder's turn. */
async function fill(
  files: OpenFile[],
  arrival: Arrival,
  { signal, onProgress }: Control,
  events: { onLarge(): Promise<unknown>; onFirst(): void },
) {
  let indexKey: FolderKey | undefined;
  let listedAt = 0;
  let countedAt = Number.NEGATIVE_INFINITY;
  for await (const { piece, isLast } of piecesOf(renamed(arrival.files(signal)), signal)) {
    if (!isLast && !indexKey) {
      await events.onLarge();
      indexKey = { folder: piece[0]?.path ?? "", build: ENGINE_BUILD };
      await engine.recallIndexes(indexKey);
    }
    signal.throwIfAborted();
    // A large folder has too many files to look into each.
    files.push(...(await add(piece, (path) => (indexKey && path.includes("/") ? "by-extension" : "by-content"))));
    if (!indexKey) continue;
    if (performance.now() - countedAt < MILLISECONDS_BETWEEN_COUNTS) continue;
    countedAt = performance.now();
    if (arrival.count) onProgress(files.length / arrival.count);
    filling.value = files.length;
    if (isLast || (listedAt > 0 && performance.now() - listedAt < MILLISECONDS_BETWEEN_LISTS)) continue;
    await updateSources();
    if (listedAt === 0) events.onFirst();
    listedAt = performance.now();
  }
  if (files.length === 0) throw new Error("There are no files in that");
  await indexArchives(onProgress, signal);
  return indexKey;
}

/** Opens files and shows them, unless others have been dropped meanwhile. Large folders take turns. */
export function addFiles(arrival: Arrival): Promise<void> {
  const opening = ++latestOpening;
  return runJob("Opening", async (control) => {
    const files: OpenFile[] = [];
    const filled = Promise.withResolvers<void>();
    let isLarge = false;
    const onFirst = () => opening === latestOpening && showOpened(files);
    const onLarge = () => {
      const before = largeOpenings;
      largeOpenings = filled.promise;
      isLarge = true;
      return before;
    };
    const endFilling = () => {
      if (isLarge) filling.value = undefined;
    };
    try {
      const indexKey = await fill(files, arrival, control, { onLarge, onFirst });
      await updateSources(endFilling);
      if (indexKey) void engine.storeIndexes(indexKey);
      else onFirst();
      lastOpened.value = { files, arrival };
    } catch (error) {
      endFilling();
      if (files.length > 0) await removeFiles(files.map(({ id }) => id));
      throw error;
    } finally {
      filled.resolve();
    }
  });
}
