// Unsaved changes are stored as they are made, and offered back when a file with the same content is opened.
import { effect, signal } from "@preact/signals";
import { hasKind, messageOf } from "../../wasm/error.ts";
import type { Address, ChangedFile } from "../../wasm/types.ts";
import { counted, dateAndTime, fileNameOf } from "../format.ts";
import { fileIdOf } from "../state/addresses.ts";
import { changedFiles, takeStep } from "../state/edits.ts";
import { engine } from "../state/engine.ts";
import { addHidden, type OpenFile, openFileAt, sources } from "../state/files.ts";
import { attempt, notify } from "../state/notices.ts";
import { lastOpened } from "../state/opening.ts";
import { go } from "../state/place.ts";
import { ensureUnlocked } from "../viewer/Unlock.tsx";
import { type KeptChanges, storedIn, withWork } from "./database.ts";

const MILLISECONDS_AFTER_A_CHANGE = 200;
const DIGESTED_AT_ONCE = 8 << 20;

export const keptChanges = signal<KeptChanges[]>([]);

/** The record of each open file that has one, and the count of changes that was last seen. */
const own = new Map<Address, { id: string; unsaved: number }>();
const digests = new WeakMap<File, Promise<string>>();

export async function loadKeptChanges() {
  keptChanges.value = await storedIn("changes");
}

/** SHA-256 of the SHA-256 of each 8 MiB, since a browser hashes only what it holds whole. */
async function digest(file: File): Promise<string> {
  const parts: ArrayBuffer[] = [];
  for (let at = 0; at < file.size; at += DIGESTED_AT_ONCE)
    parts.push(await crypto.subtle.digest("SHA-256", await file.slice(at, at + DIGESTED_AT_ONCE).arrayBuffer()));
  const whole = await crypto.subtle.digest("SHA-256", await new Blob(parts).arrayBuffer());
  return Array.from(new Uint8Array(whole), (byte) => byte.toString(16).padStart(2, "0")).join("");
}

function digestOf(file: File): Promise<string> {
  if (!digests.has(file)) digests.set(file, digest(file));
  return digests.get(file) as Promise<string>;
}

export async function discardChanges(id: string) {
  await withWork((database) => database.delete("changes", id));
  await loadKeptChanges();
}

async function store(id: string, { address, name, unsaved }: ChangedFile) {
  const open = openFileAt(address);
  if (!open) return;
  try {
    const { steps, bytes } = await engine.keptChanges({ address });
    const file = { name: fileNameOf(name), size: open.size, digest: await digestOf(open.file) };
    const kept = { version: 1, id, time: Date.now(), ...file, count: unsaved, steps, bytes } as const;
    await withWork((database) => database.put("changes", kept));
  } catch (error) {
    if (openFileAt(address))
      notify({
        kind: "info",
        text: `The changes to ${name} would not outlive a reload: ${messageOf(error)}. Save them soon.`,
      });
  }
}

async function restore(kept: KeptChanges, address: Address) {
  const [content = ""] = await addHidden([new File([kept.bytes], "kept changes")]);
  const apply = () => engine.restoreChanges({ address, steps: kept.steps, content });
  await takeStep(async () => {
    await apply().catch(async (error: unknown) => {
      if (!hasKind(error, "needs-password")) throw error;
      for (const { scope } of sources.value.rows)
        if (fileIdOf(scope) === fileIdOf(address)) await ensureUnlocked(scope);
      await apply();
    });
    own.set(address, { id: kept.id, unsaved: 0 });
  });
  go({ panel: "changes" });
}

async function offerBack(files: OpenFile[]) {
  await loadKeptChanges();
  const inUse = new Set([...own.values()].map(({ id }) => id));
  for (const kept of keptChanges.value.filter(({ id }) => !inUse.has(id))) {
    const alike = files.filter(
      ({ size, file }) => size === kept.size && (file.name === kept.name || files.length === 1),
    );
    const sameness = await Promise.all(alike.map(async ({ file }) => (await digestOf(file)) === kept.digest));
    const same = alike[sameness.indexOf(true)];
    if (!same) continue;
    notify({
      kind: "info",
      text: `${kept.name} had ${counted(kept.count, "unsaved change")} on ${dateAndTime(kept.time)}.`,
      actions: [
        { label: "Bring them back", run: () => restore(kept, String(same.id)) },
        { label: "Discard them", run: () => discardChanges(kept.id) },
      ],
    });
  }
}

export function keepUnsavedChanges() {
  // Over plain HTTP there is no digest.
  if (!isSecureContext) return;
  void loadKeptChanges();
  const waiting = new Map<string, ChangedFile | undefined>();
  let written = Promise.resolve();
  const write = async () => {
    await new Promise((resolve) => setTimeout(resolve, MILLISECONDS_AFTER_A_CHANGE));
    for (const [id, file] of waiting) {
      waiting.delete(id);
      await (file ? store(id, file) : discardChanges(id).catch(() => undefined));
    }
  };
  effect(() => {
    const unsaved = new Map(changedFiles.value.filter((file) => file.unsaved > 0).map((file) => [file.address, file]));
    const wasWaiting = waiting.size > 0;
    for (const address of new Set([...own.keys(), ...unsaved.keys()])) {
      const file = unsaved.get(address);
      const { id, unsaved: seen } = own.get(address) ?? { id: crypto.randomUUID(), unsaved: 0 };
      if (file?.unsaved !== seen) waiting.set(id, file);
      file ? own.set(address, { id, unsaved: file.unsaved }) : own.delete(address);
    }
    if (waiting.size > 0 && !wasWaiting) written = written.then(write);
  });
  effect(() => {
    const files = lastOpened.value?.files;
    if (files) attempt(() => offerBack(files));
  });
}
