import { readFileSync } from "node:fs";

let compiling: Promise<WebAssembly.Module> | undefined;

/** Once for a process, in the background. Its other threads are given the result. */
export function compileEngine(): Promise<WebAssembly.Module> {
  const compile = async () => WebAssembly.compile(readFileSync(new URL("erfscope.wasm", import.meta.url)));
  compiling ??= compile();
  return compiling;
}
