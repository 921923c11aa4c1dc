import { signal } from "@preact/signals";
import wasmUrl from "#build/erfscope.wasm?url";
import type { Remote } from "../../wasm/browser/engine-worker.ts";
import { Pool } from "../../wasm/browser/pool.ts";

/** Grows whenever an answer of the engine may have changed. The hooks ask again when it does. */
export const revision = signal(0);

export function refresh() {
  revision.value++;
}

async function compile(): Promise<WebAssembly.Module> {
  const response = await fetch(wasmUrl);
  if (!response.ok) throw new Error(`Erfscope could not be loaded (HTTP ${response.status}). Reload the page`);
  // Not every static host knows the type that streaming insists on.
  const isTyped = response.headers.get("Content-Type") === "application/wasm";
  return isTyped ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
}

export const pool = new Pool(compile, refresh);

/** Questions go here. */
export const engine = pool.main;

/** Calls that change what is open go here, so that every worker learns of them. See Pool.change. */
export async function change<T>(make: (worker: Remote) => Promise<T>, key?: string): Promise<T> {
  const result = await pool.change(make, key);
  refresh();
  return result;
}
