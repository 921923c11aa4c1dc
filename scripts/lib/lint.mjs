// The formatters, linters and the type checker. Each says whether it is content.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { packageProgram } from "./packages.mjs";
import { output, root, succeeds } from "./shell.mjs";
import { clang } from "./toolchain.mjs";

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
