import { readFileSync } from "node:fs";

let compiled: WebAssembly.Module | undefined;

/** Once for a process. Its other threads are sent the result. */
export function compiledEngine(): WebAssembly.Module {
  compiled ??= new WebAssembly.Module(readFileSync(new URL("erfscope.wasm", import.meta.url)));
  return compiled;
}
