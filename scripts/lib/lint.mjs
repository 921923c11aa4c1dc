// The formatters, linters and the type checker. Each says whether it is content.
import { execFile } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { libraries } from "./libraries.mjs";
import { packageProgram } from "./packages.mjs";
import { cache, output, root, succeeds } from "./shell.mjs";
import { clang, clangTidyProgram, emscripten } from "./toolchain.mjs";

/** The project's own files, committed or not. @param {RegExp} pattern */
export function projectFiles(pattern) {
  const files = output("git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]).split("\0");
  return files.filter((file) => pattern.test(file) && existsSync(join(root, file)));
}

/** @param {boolean} mends */
export function clangFormat(mends) {
  return succeeds("clang-format", [...(mends ? ["-i"] : ["--dry-run", "--Werror"]), ...projectFiles(/\.(cpp|h)$/)], {
    env: clang(),
  });
}

/** @param {boolean} mends */
export function biome(mends) {
  return succeeds(packageProgram("biome"), ["check", mends ? "--write" : "--error-on-warnings"]);
}

export function typeCheck() {
  return ["tsconfig.json", "web/offline/tsconfig.sw.json"].every((project) =>
    succeeds(packageProgram("tsc"), ["-p", project]),
  );
}

/** A file and the project's headers that it reaches. @param {string} file @param {Set<string>} seen */
function withHeaders(file, seen = new Set()) {
  seen.add(file);
  for (const [, name = ""] of readFileSync(join(root, file), "utf8").matchAll(/^#include "(.+\.h)"/gm)) {
    const header = [join(file, "..", name), join("src", name), join("tests", name)].find((path) =>
      existsSync(join(root, path)),
    );
    if (header && !seen.has(header)) withHeaders(header, seen);
  }
  return seen;
}

/** Everything is read as WebAssembly, which the bindings need and all else allows. */
function compilerFlags() {
  const env = emscripten();
  const sources = libraries();
  const headers = [
    "openssl/include",
    "libdeflate",
    "zlib",
    "pugixml/src",
    "googletest/googletest/include",
    "googletest/googlemock/include",
  ];
  return [
    ...output("em++", ["--cflags"], { env }).trim().split(/\s+/),
    ...[
      "-std=c++23",
      "-Isrc",
      "-Itests",
      "-isystem",
      "build/wasm/embedded",
      "-DOPENSSL_SUPPRESS_DEPRECATED",
      "-DZLIB_CONST",
    ],
    ...["-resource-dir", output("em++", ["-print-resource-dir"], { env }).trim()],
    ...headers.flatMap((folder) => ["-isystem", join(sources, folder)]),
  ];
}

/** It takes minutes, so a file that has passed is remembered until it, a header or the settings change. @param {string[]} [files] */
export async function clangTidy(files = projectFiles(/\.cpp$/)) {
  const program = clangTidyProgram();
  const flags = compilerFlags();
  const passed = join(cache, "tidy");
  mkdirSync(passed, { recursive: true });
  const waiting = [...files];
  let isContent = true;
  const work = async () => {
    for (let file = waiting.pop(); file; file = waiting.pop()) {
      const hash = createHash("sha256").update(file);
      for (const input of [".clang-tidy", ...withHeaders(file)]) hash.update(readFileSync(join(root, input)));
      const stamp = join(passed, hash.digest("hex"));
      if (existsSync(stamp)) continue;
      console.error(`[${files.length - waiting.length}/${files.length}] ${file}`);
      await promisify(execFile)(program, ["--quiet", file, "--", ...flags], { cwd: root }).then(
        () => writeFileSync(stamp, ""),
        (/** @type {{ stdout: string, message: string }} */ error) => {
          console.error(error.stdout || error.message);
          isContent = false;
        },
      );
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return isContent;
}
