// Checks that TypeScript's imports point one way. The build itself checks the includes of C++.
import { readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { root } from "./shell.mjs";

/** What each part may use, beside itself. @type {Record<string, string[]>} */
const MAY_USE = {
  wasm: ["build"],
  web: ["wasm"],
  cli: ["wasm"],
};

/** @param {string} path */
const partOf = (path) => /^[^/]+/.exec(path)?.[0] ?? "";

/** The parts that a file names. @param {string} file @param {string} text */
function partsUsed(file, text) {
  /** @param {RegExp} pattern */
  const all = (pattern) => [...text.matchAll(pattern)].map((match) => match[1] ?? "");
  return [
    ...all(/(?:from|import\(?) ?"#(build)\//g),
    ...all(/(?:from|import\(?) ?"(\.[^"]*)"/g).map((path) => partOf(posix.join(file, "..", path))),
  ];
}

/** @param {string} file @param {string} text */
export function layerFaults(file, text) {
  const part = partOf(file);
  const allowed = MAY_USE[part];
  if (!allowed) return [];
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
