// The three C++ builds: WebAssembly, native with sanitizers, and native for benchmarks.
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { libraries } from "./libraries.mjs";
import { announce, root, run } from "./shell.mjs";
import { clang, emscripten } from "./toolchain.mjs";

/** Builds targets and returns the build's folder. @param {"wasm" | "native" | "bench"} flavour @param {string[]} targets */
export function compile(flavour, ...targets) {
  const env = flavour === "wasm" ? emscripten() : { ...clang(), CC: "clang", CXX: "clang++" };
  const sources = libraries();
  const folder = join(root, "build", flavour);
  announce(`Compiling ${targets.join(", ")} (${flavour})`);
  if (!existsSync(join(folder, "build.ninja"))) {
    const sanitize = flavour === "native" ? "ON" : "OFF";
    const args = ["-G", "Ninja", "-B", folder, `-DERFSCOPE_LIBRARIES=${sources}`, `-DERFSCOPE_SANITIZE=${sanitize}`];
    if (flavour === "wasm") run("emcmake", ["cmake", ...args], { env });
    else run("cmake", args, { env });
  }
  run("cmake", ["--build", folder, "-j", String(availableParallelism()), "--target", ...targets, "--", "-k", "8"], { env });
  return folder;
}
