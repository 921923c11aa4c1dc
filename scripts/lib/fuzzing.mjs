// Runs the fuzz targets of tests/fuzz. docs/fuzzing.md says what they check.
import { execFile } from "node:child_process";
import { mkdirSync, rmSync } from "node:fs";
import { availableParallelism } from "node:os";
import { join } from "node:path";
import { compile } from "./cmake.mjs";
import { announce, giveUp, output, root } from "./shell.mjs";
import { clang } from "./toolchain.mjs";

/** libFuzzer objects at its limit, and the product allows 512 MiB itself, which is a size of 7z dictionary. */
const LIMITS = ["-max_len=8192", "-timeout=20", "-rss_limit_mb=2048", "-malloc_limit_mb=513"];
const BRIEF_RUNS = 2000;

/** @param {string} program @param {string} target @param {string} folder @param {string[]} options @returns {Promise<boolean>} */
function fuzzOne(program, target, folder, options) {
  const corpus = join(folder, target);
  mkdirSync(corpus, { recursive: true });
  const args = [
    `--target=${target}`,
    `--seeds=${corpus}`,
    `-artifact_prefix=${corpus}-`,
    "-verbosity=0",
    "-print_final_stats=1",
    ...LIMITS,
    ...options,
    corpus,
  ];
  return new Promise((resolve) => {
    execFile(program, args, { env: clang(), maxBuffer: 1 << 28 }, (error, _, log) => {
      const runs = /number_of_executed_units: (\d+)/.exec(log)?.[1];
      console.error(error ? `${target}: FAILED\n${log}` : `${target}: ${runs} inputs, no finding`);
      resolve(!error);
    });
  });
}

/** @param {string} folder @param {string[]} options @param {string[]} chosen Every target, if it is empty. */
async function fuzzAll(folder, options, chosen) {
  const program = join(compile("sanitized", "fuzzer"), "fuzzer");
  const known = output(program, []).split("\n").filter(Boolean);
  if (known.length === 0) giveUp(`${program} does not start`);
  const unknown = chosen.find((target) => !known.includes(target));
  if (unknown) giveUp(`there is no fuzz target "${unknown}". Choose from: ${known.join(" ")}`);
  announce("Fuzzing");
  const waiting = chosen.length > 0 ? [...chosen] : known;
  /** @type {string[]} */
  const failed = [];
  const work = async () => {
    for (let target = waiting.shift(); target; target = waiting.shift()) {
      if (!(await fuzzOne(program, target, folder, options))) failed.push(target);
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failed.length > 0) giveUp(`fuzzing found a fault in ${failed.join(", ")}. The inputs are in ${folder}`);
}

/** Each run goes on from the inputs that the earlier ones found. @param {number} seconds @param {string[]} targets */
export function fuzz(seconds, targets) {
  return fuzzAll(join(root, "build", "fuzz"), [`-max_total_time=${seconds}`], targets);
}

/** From the examples alone, with a fixed seed. */
export function fuzzBriefly() {
  const folder = join(root, "build", "fuzz-brief");
  rmSync(folder, { recursive: true, force: true });
  return fuzzAll(folder, ["-seed=1", `-runs=${BRIEF_RUNS}`, "-reload=0"], []);
}
