// The C++ builds: WebAssembly, and native with sanitizers, without optimising or for benchmarks.
import { existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { libraries } from "./libraries.mjs";
import { announce, root, run } from "./shell.mjs";
import { clang, emscripten } from "./toolchain.mjs";

/** @param {string} folder @param {Record<string, string>} settings */
function isConfigured(folder, settings) {
  if (!existsSync(join(folder, "build.ninja"))) return false;
  const lines = readFileSync(join(folder, "CMakeCache.txt"), "utf8")
    .replace(/:[A-Z]+=/g, "=")
    .split("\n");
  return Object.entries(settings).every(([name, value]) => lines.includes(`${name}=${value}`));
}

/** Builds targets and returns the build's folder. @param {"wasm" | "sanitized" | "quick" | "bench"} flavour @param {string[]} targets */
export function compile(flavour, ...targets) {
  const env = flavour === "wasm" ? emscripten() : { ...clang(), CC: "clang", CXX: "clang++" };
  const sources = libraries();
  const folder = join(root, "build", flavour);
  announce(`Compiling ${targets.join(", ")} (${flavour})`);
  const settings = {
    ERFSCOPE_LIBRARIES: sources,
    ERFSCOPE_FLAVOUR: flavour,
  };
  if (!isConfigured(folder, settings)) {
    const args = [
      "-G",
      "Ninja",
      "-B",
      folder,
      ...Object.entries(settings).map(([name, value]) => `-D${name}=${value}`),
    ];
    if (flavour === "wasm") run("emcmake", ["cmake", ...args], { env });
    else run("cmake", args, { env });
  }
  run("cmake", ["--build", folder, "-j", String(availableParallelism()), "--target", ...targets, "--", "-k", "0"], {
    env,
  });
  return folder;
}
