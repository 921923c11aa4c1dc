import { signal } from "@preact/signals";
import type { Remote } from "../../wasm/browser/engine-worker.ts";
import { Pool } from "../../wasm/browser/pool.ts";

/** Grows whenever an answer of the engine may have changed. The hooks ask again when it does. */
export const revision = signal(0);

export function refresh() {
  revision.value++;
}

export const pool = new Pool(refresh);

/** Questions go here. */
export const engine = pool.main;

/** Calls that change what is open go here, so that every worker learns of them. See Pool.change. */
export async function change<T>(make: (worker: Remote) => Promise<T>, key?: string): Promise<T> {
  const result = await pool.change(make, key);
  refresh();
  return result;
}
