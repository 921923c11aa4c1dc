import { signal } from "@preact/signals";
import type { VNode } from "preact";

/** The open dialogs, the topmost last. */
export const dialogs = signal<VNode[]>([]);

/** Shows a dialog until it calls `close`, and gives what it was closed with. */
export function showDialog<T = void>(make: (close: (result?: T) => void) => VNode): Promise<T | undefined> {
  return new Promise((resolve) => {
    const dialog = make((result) => {
      dialogs.value = dialogs.value.filter((other) => other !== dialog);
      resolve(result);
    });
    dialogs.value = [...dialogs.value, dialog];
  });
}
