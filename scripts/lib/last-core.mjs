// The last compiled core, for another checkout of the same C++: `npm install` from git makes a new one each time.
// ccache cannot serve there, because a precompiled header holds the path of its checkout.
import { createHash } from "node:crypto";
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cache, root } from "./shell.mjs";

const INPUT_FOLDERS = ["builders", "cmake", "data", "sample", "scripts/lib", "src"];
/** In `wasm`, which also has the TypeScript. */
const COMPILED = /\.(cpp|h|txt)$/;

const kept = join(cache, "last-core");
const stamp = join(kept, "inputs.sha256");

/** @param {string} folder */
function pathsIn(folder) {
  return readdirSync(join(root, folder), { recursive: true, encoding: "utf8" }).map((file) => join(folder, file));
}

function hashOfInputs() {
  const bindings = pathsIn("wasm").filter((file) => COMPILED.test(file));
  const hash = createHash("sha256");
  for (const file of ["CMakeLists.txt", ...bindings, ...INPUT_FOLDERS.flatMap(pathsIn)].sort()) {
    if (statSync(join(root, file)).isFile()) hash.update(file).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex");
}

/** @param {string[]} outputs In build/. */
export function keepCore(outputs) {
  rmSync(kept, { recursive: true, force: true });
  for (const path of outputs) cpSync(join(root, "build", path), join(kept, path), { recursive: true });
  writeFileSync(stamp, hashOfInputs());
}

/** Whether there was one to take. A checkout that has compiled before goes on with its own build. */
export function takeKeptCore() {
  if (existsSync(join(root, "build")) || !existsSync(stamp)) return false;
  if (readFileSync(stamp, "utf8") !== hashOfInputs()) return false;
  cpSync(kept, join(root, "build"), { recursive: true });
  return true;
}
