import { signal } from "@preact/signals";
import { Pool } from "../../wasm/browser/pool.ts";
import { notify } from "./notices.ts";

/** Grows whenever an answer of the engine may have changed. The hooks ask again when it does. */
export const revision = signal(0);

export function refresh() {
  revision.value++;
}

export const pool = new Pool((failure) => {
  if (failure)
    notify({ kind: "error", text: `Erfscope had to start again, and not all could be restored: ${failure}` });
  refresh();
});

export const engine = pool.main;
