// Builds the product, with whatever has to be installed first.
import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { compile } from "./cmake.mjs";
import { installPackages, packageProgram } from "./packages.mjs";
import { root, run } from "./shell.mjs";

/** The WebAssembly, the sample and the icons. */
export function compileCore() {
  installPackages();
  const folder = compile("wasm", "viewer", "erfscope", "make_sample");
  const generated = join(root, "build", "generated");
  mkdirSync(generated, { recursive: true });
  run(process.execPath, [join(folder, "make_sample.cjs"), generated]);
}

export async function buildProduct() {
  compileCore();
  // Vite cannot be imported before it has been installed.
  await (await import("./bundles.mjs")).bundle();
  run(packageProgram("tsc"), ["-p", "wasm/node/tsconfig.types.json"]);
}
