// Most commands are over in a second, in which the V8 of Node.js 20 would spend much of the processor on checking
// functions that are never called and optimising those that hardly are. Its flags are no promise of later versions.
import { setFlagsFromString } from "node:v8";
import type { Compile } from "../wasm/node/program.ts";

const FLAGS = [
  { tuned: "--wasm-lazy-validation", usual: "--no-wasm-lazy-validation" },
  { tuned: "--wasm-tiering-budget=13000000", usual: "--wasm-tiering-budget=1800000" },
];

export const compileForOneCommand: Compile = async (bytes) => {
  if (!process.versions.node.startsWith("20.")) return WebAssembly.compile(bytes);
  for (const { tuned } of FLAGS) setFlagsFromString(tuned);
  try {
    return new WebAssembly.Module(bytes);
  } finally {
    // While a flag is unusual, Node.js cannot use the cache of its own compiled code.
    for (const { usual } of FLAGS) setFlagsFromString(usual);
  }
};
