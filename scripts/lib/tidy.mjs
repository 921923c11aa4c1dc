// clang-tidy. Nearly all of its time goes into the headers, so it reads each folder's files as one unit.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { libraries } from "./libraries.mjs";
import { projectFiles } from "./lint.mjs";
import { cache, output, root } from "./shell.mjs";
import { clangTidyProgram, emscripten } from "./toolchain.mjs";

const LIBRARY_HEADERS = [
  "double-conversion",
  "expat/expat/lib",
  "glm",
  "googletest/googlemock/include",
  "googletest/googletest/include",
  "libarchive/libarchive",
  "libdeflate",
  "libstb",
  "openssl/include",
  "pugixml/src",
  "rapidjson/include",
  "utf8proc",
  "zlib",
];

/** @param {string} file */
const read = (file) => readFileSync(join(root, file), "utf8");

/** Everything is read as WebAssembly, which the bindings need and all else allows. */
function compilerFlags() {
  const env = emscripten();
  const sources = libraries();
  return [
    ...output("em++", ["--cflags"], { env }).trim().split(/\s+/),
    ...["-resource-dir", output("em++", ["-print-resource-dir"], { env }).trim()],
    ...["-std=c++23", "-DOPENSSL_SUPPRESS_DEPRECATED", "-DZLIB_CONST", "-DGLM_FORCE_CTOR_INIT"],
    ...[".", "src", "tests"].map((folder) => `-I${join(root, folder)}`),
    ...["-include", "cmake/standard_headers.h", "-isystem", "build/wasm/embedded"],
    ...LIBRARY_HEADERS.flatMap((folder) => ["-isystem", join(sources, folder)]),
  ];
}

/** The files of each unit. A file that starts a program stands alone. */
function units() {
  /** @type {Map<string, string[]>} */
  const byName = new Map();
  for (const file of projectFiles(/\.cpp$/)) {
    const name = /^int main\(/m.test(read(file)) ? file : dirname(file);
    byName.set(name, [...(byName.get(name) ?? []), file]);
  }
  return [...byName];
}

/** Adds a file and the project's headers that it reaches. @param {string} file @param {Set<string>} seen */
function addWithHeaders(file, seen) {
  seen.add(file);
  for (const [, name = ""] of read(file).matchAll(/^#include "(.+\.h)"/gm)) {
    const places = [dirname(file), ".", "src", "tests"].map((folder) => join(folder, name));
    const header = places.find((path) => existsSync(join(root, path)));
    if (header && !seen.has(header)) addWithHeaders(header, seen);
  }
}

/** Changes when anything does that the verdict on a unit depends on. @param {string[]} files */
function fingerprint(files) {
  const inputs = new Set([".clang-tidy", "scripts/lib/tidy.mjs", "scripts/lib/pins.mjs"]);
  for (const file of files) addWithHeaders(file, inputs);
  const hash = createHash("sha256");
  for (const input of inputs) hash.update(input).update(read(input));
  return hash.digest("hex");
}

/** "file:line" for each line of the files, one after the other. @param {string[]} files */
function placesIn(files) {
  return files.flatMap((file) =>
    read(file)
      .split("\n")
      .map((_, index) => `${file}:${index + 1}`),
  );
}

/**
 * The files are pasted together, not included: some checks look only at the main file.
 * @param {string} name @param {string[]} files @param {string[]} flags @returns {Promise<string>} its complaints
 */
async function complaintsAbout(name, files, flags) {
  const unit = join(root, "build/tidy", `${name.replaceAll(/\W/g, "_")}.cpp`);
  mkdirSync(dirname(unit), { recursive: true });
  writeFileSync(unit, files.map(read).join("\n"));
  const args = ["--quiet", unit, "--", ...flags, "-iquote", join(root, dirname(files[0] ?? ""))];
  try {
    await promisify(execFile)(clangTidyProgram(), args, { cwd: root, maxBuffer: 1 << 26 });
    return "";
  } catch (error) {
    const { stdout, message } = /** @type {{ stdout: string, message: string }} */ (error);
    const places = placesIn(files);
    const [before, ...after] = (stdout || message).split(`${unit}:`);
    return before + after.map((text) => text.replace(/^\d+/, (line) => places[Number(line) - 1] ?? line)).join("");
  }
}

/** A unit that has passed is remembered. */
export async function clangTidy() {
  const flags = compilerFlags();
  const passed = join(cache, "tidy");
  mkdirSync(passed, { recursive: true });
  const waiting = units();
  let isContent = true;
  const work = async () => {
    for (let unit = waiting.pop(); unit; unit = waiting.pop()) {
      const [name, files] = unit;
      const stamp = join(passed, fingerprint(files));
      if (existsSync(stamp)) continue;
      console.error(`clang-tidy ${name}`);
      const complaints = await complaintsAbout(name, files, flags);
      if (complaints) console.error(complaints);
      else writeFileSync(stamp, "");
      isContent &&= !complaints;
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return isContent;
}
