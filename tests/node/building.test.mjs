// What checkouts share through the cache.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFileSync, cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folderWith, root } from "../support/inputs.mjs";

/** Some files, with the project's own scripts. */
function checkout(files) {
  const folder = folderWith(files);
  for (const path of ["scripts/lib", "cmake/targets.cmake"])
    cpSync(join(root, path), join(folder, path), { recursive: true });
  return folder;
}

function run(cwd, code, env) {
  const options = { cwd, env, encoding: "utf8" };
  const { status, stdout, stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", code], options);
  assert.equal(status, 0, stderr);
  return stdout.trim();
}

test("a checkout does not get the precompiled header of another, which may be gone", () => {
  const files = {
    "CMakeLists.txt": `cmake_minimum_required(VERSION 3.22)
      project(small CXX)
      find_program(CMAKE_CXX_COMPILER_LAUNCHER ccache)
      include(cmake/targets.cmake)
      add_library(small OBJECT small.cpp)
      optimise(small size)`,
    "cmake/standard_headers.h": "inline int one() { return 1; }",
    "small.cpp": "int two() { return one() + 1; }",
  };
  const build = (folder) => run(folder, 'import { compile } from "./scripts/lib/cmake.mjs"; compile("wasm", "small")');
  const [kept, passing] = [checkout(files), checkout(files)];
  build(kept);
  build(passing);
  rmSync(passing, { recursive: true });
  rmSync(join(kept, "build"), { recursive: true });
  appendFileSync(join(kept, "small.cpp"), "int three() { return two() + 1; }");
  build(kept);
});

test("the last compiled engine is taken only by a checkout of the same C++", () => {
  const sources = ["builders/a.cpp", "data/a.txt", "sample/a.cpp", "src/a.cpp", "wasm/bindings.cpp", "wasm/more.cpp"];
  const inputs = [...sources, "CMakeLists.txt", "wasm/CMakeLists.txt"];
  const files = Object.fromEntries(inputs.map((path) => [path, "the same"]));
  const env = { ...process.env, ERFSCOPE_CACHE: folderWith() };
  const script = 'import { keepCore, takeKeptCore } from "./scripts/lib/last-core.mjs";';
  run(checkout({ ...files, "build/engine": "" }), `${script} keepCore(["engine"])`, env);
  const takes = (changes) => run(checkout({ ...files, ...changes }), `${script} console.log(takeKeptCore())`, env);
  assert.equal(takes({ "wasm/engine.ts": "no C++" }), "true");
  for (const path of inputs) assert.equal(takes({ [path]: "another" }), "false", path);
});
