// npm test: installs what is missing, builds, and runs every check. `npm test -- native browser` runs only those.
import { spawn } from "node:child_process";
import { constants, setPriority } from "node:os";
import { join } from "node:path";
import { installPrograms, TEST_PROGRAMS } from "./lib/browsers.mjs";
import { compile } from "./lib/cmake.mjs";
import { fuzzBriefly } from "./lib/fuzzing.mjs";
import { checkLayers } from "./lib/layers.mjs";
import { biome, clangFormat, projectFiles, typeCheck } from "./lib/lint.mjs";
import { packageProgram } from "./lib/packages.mjs";
import { buildProduct } from "./lib/product.mjs";
import { announce, giveUp, succeeds, which } from "./lib/shell.mjs";
import { clangTidy } from "./lib/tidy.mjs";
import { fromCondaForge } from "./lib/toolchain.mjs";
import { checkTypeNames } from "./lib/type-names.mjs";

/** @param {string} program @param {string[]} args */
const passes = (program, args) => succeeds(program, args, { stdio: "inherit" });

/** @type {Record<string, () => boolean | Promise<boolean>>} */
const CHECKS = {
  format: () => clangFormat(false),
  biome: () => biome(false),
  types: typeCheck,
  layers: () => checkLayers(projectFiles(/\.(ts|tsx)$/)),
  names: () => checkTypeNames(projectFiles(/\.(h|cpp)$/)),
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

/** Much of the first lane is waiting for a browser. The second fills the gaps, at a low priority. */
const SECOND_LANE = ["native", "fuzz", "tidy"];
const ONE_CHECK = "--only";

/** In a process of its own, whose output comes whole at its end. @param {string} name @returns {Promise<boolean>} */
function runApart(name) {
  const start = performance.now();
  const child = spawn(process.execPath, [process.argv[1] ?? "", ONE_CHECK, name]);
  if (child.pid && SECOND_LANE.includes(name)) setPriority(child.pid, constants.priority.PRIORITY_BELOW_NORMAL);
  /** @type {Buffer[]} */
  const printed = [];
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => printed.push(chunk));
  return new Promise((resolve) => {
    child.on("close", (status) => {
      announce(`Check: ${name}, ${Math.round((performance.now() - start) / 1000)} s`);
      process.stdout.write(Buffer.concat(printed));
      resolve(status === 0);
    });
  });
}

/** @param {string[]} names */
async function failuresOf(names) {
  const failed = [];
  for (const name of names) {
    if (!(await runApart(name))) failed.push(name);
  }
  return failed;
}

/** @param {string[]} names */
async function runAll(names) {
  await buildProduct();
  installPrograms(TEST_PROGRAMS);
  announce(`Running ${names.join(", ")}`);
  const lanes = [false, true].map((isSecond) => names.filter((name) => SECOND_LANE.includes(name) === isSecond));
  const failed = (await Promise.all(lanes.map(failuresOf))).flat();
  if (failed.length > 0) console.log(`\nFailed: ${failed.join(", ")}`);
  console.log(`\nChecks: ${names.length - failed.length} passed, ${failed.length} failed`);
  return failed.length === 0;
}

const named = process.argv.slice(2).filter((word) => word !== ONE_CHECK);
if (named.some((name) => !Object.hasOwn(CHECKS, name))) giveUp(`the checks are ${Object.keys(CHECKS).join(", ")}.`);
const hasPassed = process.argv.includes(ONE_CHECK)
  ? await CHECKS[named[0] ?? ""]?.()
  : await runAll(named.length > 0 ? named : Object.keys(CHECKS));
process.exitCode = hasPassed ? 0 : 1;
