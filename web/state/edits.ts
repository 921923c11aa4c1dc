// The engine holds the changes. This is what the page last heard of them.
import { computed, signal } from "@preact/signals";
import type { Address, Order, Pending } from "../../wasm/types.ts";
import { engine, refresh } from "./engine.ts";
import { updateSources } from "./files.ts";

export const pending = signal<Pending>({ files: [] });

/** Without an archive that is being put together, which lasts only as long as its dialog. */
export const changedFiles = computed(() => pending.value.files.filter(({ isNew }) => !isNew));
export const unsavedSteps = computed(() => changedFiles.value.reduce((sum, { unsaved }) => sum + unsaved, 0));

export async function updatePending() {
  pending.value = await engine.pending();
}

let lastStep: Promise<unknown> = Promise.resolve();

/** One after another, so that a second undo knows what the first has left. */
export function takeStep(step: () => Promise<unknown>, updateViews: () => unknown = updateSources): Promise<void> {
  const taken = lastStep.then(async () => {
    await step();
    await Promise.all([updatePending(), updateViews()]);
  });
  lastStep = taken.catch(() => undefined);
  return taken;
}

/** A step inside a resource, which leaves the lists of files as they are. It gives the step's answer. */
export async function changeResource<T>(step: () => Promise<T>): Promise<T> {
  let answer: Promise<T> | undefined;
  await takeStep(() => (answer = step()), refresh);
  return answer as Promise<T>;
}

export function setField(address: Address, field: string, text: string) {
  return changeResource(() => engine.change({ orders: [{ op: "set", address, field, text }] }));
}

export function changeEntries(orders: Order[]) {
  return takeStep(() => engine.change({ orders }));
}

export function undo() {
  return takeStep(async () => pending.value.toUndo && engine.undo({ address: pending.value.toUndo }));
}

export function redo() {
  return takeStep(async () => pending.value.toRedo && engine.redo({ address: pending.value.toRedo }));
}

/** A resource or an archive has been written with all of its changes. */
export async function markSaved(address: Address) {
  await engine.markSaved({ address });
  await updatePending();
}
