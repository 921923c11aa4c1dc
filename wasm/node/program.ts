import { readFileSync } from "node:fs";

export type Compile = (bytes: BufferSource) => Promise<WebAssembly.Module>;

let compiling: Promise<WebAssembly.Module> | undefined;

/** Once for a process, in the way of the first call. Its other threads are given the result. */
export function compileEngine(compile: Compile = WebAssembly.compile): Promise<WebAssembly.Module> {
  const load = async () => compile(readFileSync(new URL("erfscope.wasm", import.meta.url)));
  compiling ??= load();
  return compiling;
}
