// Unsaved work is a log of operations, held by the page and replayed into the workers. That gives undo.
import { computed, signal } from "@preact/signals";
import type { Address, Edit, PackChange } from "../../wasm/types.ts";
import { archiveOf, fileIdOf } from "./addresses.ts";
import { change } from "./engine.ts";

interface FieldEdit extends Edit {
  address: Address;
}

export interface EntryChange extends PackChange {
  /** The archive, or "" for a new one. */
  base: Address;
  /** What it does, in words. */
  summary: string;
}

/** One step of undo. */
type Operation = FieldEdit | EntryChange[];

const log = signal<Operation[]>([]);
const undone = signal<Operation[]>([]);
const saved = signal(new Set<Operation>());

export const canUndo = computed(() => log.value.length > 0);
export const canRedo = computed(() => undone.value.length > 0);
export const entryChanges = computed(() => log.value.filter(Array.isArray).flat() as EntryChange[]);
const fieldEdits = computed(() => log.value.filter((operation): operation is FieldEdit => !Array.isArray(operation)));
export const editedAddresses = computed(() => [...new Set(fieldEdits.value.map(({ address }) => address))]);
export const unsaved = computed(() => log.value.filter((operation) => !saved.value.has(operation)));

function targetOf(operation: Operation): Address {
  return Array.isArray(operation) ? (operation[0]?.base ?? "") : operation.address;
}

/**
 * Only a field's last edit is applied, so one that is set back leaves no trace in the file. An earlier one stays if a
 * part of that field has been edited since, because it may have made that part.
 */
function editsIn(operations: Operation[], address: Address): Edit[] {
  let edits: Edit[] = [];
  for (const operation of operations) {
    if (Array.isArray(operation) || operation.address !== address) continue;
    const { path, text } = operation;
    if (!edits.some((edit) => edit.path.startsWith(`${path}/`))) edits = edits.filter((edit) => edit.path !== path);
    edits.push({ path, text });
  }
  return edits;
}

let pending: Promise<unknown> = Promise.resolve();

/** Steps are taken one after another, and the log changes only once the worker has accepted the step. */
function step(plan: () => { log: Operation[]; undone: Operation[]; touched: Operation | undefined }): Promise<void> {
  const taken = pending.then(async () => {
    const next = plan();
    const { touched } = next;
    if (touched && !Array.isArray(touched)) {
      const edits = editsIn(next.log, touched.address);
      await change((worker) => worker.setEdits(touched.address, edits), `edits ${touched.address}`);
    }
    log.value = next.log;
    undone.value = next.undone;
  });
  pending = taken.catch(() => undefined);
  return taken;
}

export function perform(operation: Operation): Promise<void> {
  return step(() => ({ log: [...log.value, operation], undone: [], touched: operation }));
}

export function undo(): Promise<void> {
  return step(() => ({
    log: log.value.slice(0, -1),
    undone: [...undone.value, ...log.value.slice(-1)],
    touched: log.value.at(-1),
  }));
}

export function redo(): Promise<void> {
  return step(() => ({
    log: [...log.value, ...undone.value.slice(-1)],
    undone: undone.value.slice(0, -1),
    touched: undone.value.at(-1),
  }));
}

export function dropEntryChange(dropped: EntryChange) {
  const without = (operation: Operation) =>
    Array.isArray(operation) && operation.includes(dropped)
      ? operation.filter((other) => other !== dropped)
      : operation;
  log.value = log.value.map(without).filter((operation) => !Array.isArray(operation) || operation.length > 0);
}

/** A resource or an archive has been written with all of its changes. */
export function markSaved(address: Address) {
  const isIncluded = (operation: Operation) =>
    targetOf(operation) === address ||
    (address !== "" && !Array.isArray(operation) && archiveOf(operation.address) === address);
  saved.value = new Set([...saved.value, ...log.value.filter(isIncluded)]);
}

export function isInFiles(operation: Operation, ids: number[] | "all"): boolean {
  return ids === "all" || ids.includes(fileIdOf(targetOf(operation)));
}

export function forgetEdits(ids: number[] | "all") {
  log.value = log.value.filter((operation) => !isInFiles(operation, ids));
  undone.value = [];
}
