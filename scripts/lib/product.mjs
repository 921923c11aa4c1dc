// Builds the product, with whatever has to be installed first.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compile } from "./cmake.mjs";
import { keepCore, takeKeptCore } from "./last-core.mjs";
import { packageProgram } from "./packages.mjs";
import { setUp } from "./set-up.mjs";
import { root, run } from "./shell.mjs";

/** The module tells them itself, so they cannot differ from what it does. @param {string} folder */
async function writeTypes(folder) {
  const { instantiate } = await import("../../wasm/instantiate.mjs");
  const module = await instantiate(new WebAssembly.Module(readFileSync(join(folder, "erfscope.wasm"))));
  writeFileSync(join(folder, "queries.ts"), module.typescriptModule());
}

/** The WebAssembly, its types, the sample and the icons. */
export async function compileCore() {
  await setUp();
  if (process.env.npm_lifecycle_event === "prepare" && takeKeptCore()) return;
  const folder = compile("wasm", "erfscope", "make_sample");
  await writeTypes(folder);
  const generated = join(root, "build", "generated");
  mkdirSync(generated, { recursive: true });
  run(process.execPath, [join(folder, "make_sample.cjs"), generated]);
  keepCore(["wasm/erfscope.d.mts", "wasm/erfscope.mjs", "wasm/erfscope.wasm", "wasm/queries.ts", "generated"]);
}

export async function buildProduct() {
  await compileCore();
  // Vite cannot be imported before it has been installed.
  await (await import("./bundles.mjs")).bundle();
  run(packageProgram("tsc"), ["-p", "wasm/node/tsconfig.types.json"]);
}
