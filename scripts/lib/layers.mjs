// Checks that includes and imports point one way.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { root } from "./shell.mjs";

/** What each part may use, beside itself. @type {Record<string, string[]>} */
const MAY_USE = {
  "src/base": [],
  "src/codec": ["src/base"],
  "src/archive": ["src/base", "src/codec"],
  "src/shapes": ["src/base", "src/codec"],
  "src/formats": ["src/base", "src/codec", "src/shapes"],
  "src/workspace": ["src/base", "src/codec", "src/shapes", "src/archive", "src/formats"],
  "src/session": ["src/base", "src/codec", "src/shapes", "src/archive", "src/formats", "src/workspace"],
  wasm: ["src/base", "src/session", "emscripten", "build"],
  web: ["wasm"],
  cli: ["wasm"],
};

/** @param {string} path */
const partOf = (path) => /^(src\/)?[^/]+/.exec(path)?.[0] ?? "";

/** The parts that a file names. @param {string} file @param {string} text */
function partsUsed(file, text) {
  /** @param {RegExp} pattern */
  const all = (pattern) => [...text.matchAll(pattern)].map((match) => match[1] ?? "");
  return [
    ...all(/^#include "(\w+)\//gm).map((folder) => `src/${folder}`),
    ...all(/^#include <(emscripten)/gm),
    ...all(/(?:from|import\(?) ?"#(build)\//g),
    ...all(/(?:from|import\(?) ?"(\.[^"]*)"/g).map((path) => partOf(posix.join(file, "..", path))),
  ];
}

/** @param {string} file @param {string} text */
export function layerFaults(file, text) {
  const part = partOf(file);
  const allowed = MAY_USE[part];
  if (!allowed) return file.startsWith("src/") ? [`${file}: ${part} is no layer`] : [];
  return [...new Set(partsUsed(file, text))]
    .filter((used) => used !== part && !allowed.includes(used))
    .map((used) => `${file}: ${part} may not use ${used}`);
}

/** @param {string[]} files */
export function checkLayers(files) {
  const faults = files.flatMap((file) => layerFaults(file, readFileSync(join(root, file), "utf8")));
  for (const fault of faults) console.error(fault);
  return faults.length === 0;
}
