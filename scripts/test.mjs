// npm test: installs what is missing, builds, and runs every check. `npm test -- native browser` runs only those.
import { join } from "node:path";
import { installTestPrograms } from "./lib/browsers.mjs";
import { compile } from "./lib/cmake.mjs";
import { fuzzBriefly } from "./lib/fuzzing.mjs";
import { checkLayers } from "./lib/layers.mjs";
import { biome, clangFormat, projectFiles, typeCheck } from "./lib/lint.mjs";
import { packageProgram } from "./lib/packages.mjs";
import { buildProduct } from "./lib/product.mjs";
import { announce, giveUp, succeeds, which } from "./lib/shell.mjs";
import { clangTidy } from "./lib/tidy.mjs";
import { fromCondaForge } from "./lib/toolchain.mjs";

/** @param {string} program @param {string[]} args */
const passes = (program, args) => succeeds(program, args, { stdio: "inherit" });

/** @type {Record<string, () => boolean | Promise<boolean>>} */
const CHECKS = {
  format: () => clangFormat(false),
  biome: () => biome(false),
  types: typeCheck,
  layers: () => checkLayers(projectFiles(/\.(ts|tsx)$/)),
  workflow: () =>
    passes(
      which("actionlint") ?? join(fromCondaForge("actionlint", ["actionlint"]), "actionlint"),
      projectFiles(/^\.github\/.*\.yml$/),
    ),
  native: () => passes(join(compile("sanitized", "unit_tests"), "unit_tests"), ["--gtest_brief=1"]),
  wasm: () => passes(process.execPath, [join(compile("wasm", "unit_tests"), "unit_tests.cjs"), "--gtest_brief=1"]),
  fuzz: async () => {
    await fuzzBriefly();
    return true;
  },
  node: () =>
    passes(process.execPath, [
      "--test",
      "--test-concurrency=1",
      "--test-reporter=spec",
      ...projectFiles(/^tests\/node\/.*\.test\.mjs$/),
    ]),
  browser: () => passes(packageProgram("playwright"), ["test", "-c", "tests/browser"]),
  tidy: clangTidy,
};

const wanted = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(CHECKS);
const checks = wanted.map((name) => ({
  name,
  check: CHECKS[name] ?? giveUp(`the checks are ${Object.keys(CHECKS).join(", ")}.`),
}));
await buildProduct();
installTestPrograms();

const failed = [];
for (const { name, check } of checks) {
  announce(`Check: ${name}`);
  if (!(await check())) failed.push(name);
}
if (failed.length > 0) console.log(`\nFailed: ${failed.join(", ")}`);
console.log(`\nChecks: ${checks.length - failed.length} passed, ${failed.length} failed`);
process.exitCode = failed.length > 0 ? 1 : 0;
