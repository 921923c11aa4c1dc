// Timing, and the lines that are printed.
import { spawnSync } from "node:child_process";
import { giveUp } from "../scripts/lib/shell.mjs";

export const TURNS = Number(process.env.ERFSCOPE_BENCH_TURNS ?? 5);

/** Where this variable is set, Node.js reads certificates before it runs anything, which can triple its start. */
const { NODE_EXTRA_CA_CERTS: _, ...env } = process.env;

/** @param {number[]} numbers */
export function median(numbers) {
  return numbers.toSorted((a, b) => a - b)[numbers.length >> 1] ?? Number.NaN;
}

/**
 * The median of each measurement. They take turns, so that a busy machine slows them alike, after one turn that
 * fills the caches.
 * @template {(() => number | Promise<number>)[]} T @param {number} turns @param {[...T]} measurements
 * @returns {Promise<{ [K in keyof T]: number }>}
 */
export async function mediansOf(turns, ...measurements) {
  const results = measurements.map(() => /** @type {number[]} */ ([]));
  for (let turn = 0; turn <= turns; turn++) {
    for (const [index, measure] of measurements.entries()) results[index]?.push(await measure());
  }
  return /** @type {{ [K in keyof T]: number }} */ (results.map((all) => median(all.slice(1))));
}

/**
 * @template {(() => number | Promise<number>)[]} T @param {[...T]} measurements
 * @returns {Promise<{ [K in keyof T]: number }>}
 */
export function medians(...measurements) {
  return /** @type {Promise<{ [K in keyof T]: number }>} */ (mediansOf(TURNS, ...measurements));
}

/** The milliseconds from a program's start to its end, and what it printed. @param {string} program @param {string[]} args */
export function timed(program, args) {
  const start = performance.now();
  const { status, stdout, stderr } = spawnSync(program, args, { env, encoding: "utf8", maxBuffer: 1 << 28 });
  if (status !== 0) giveUp(`failed: ${program} ${args.join(" ")}\n${stderr}`);
  return { time: performance.now() - start, stdout, stderr };
}

/** A benchmark that has not done the work measures nothing. @param {unknown} holds @param {string} what */
export function ensure(holds, what) {
  if (!holds) throw new Error(`expected that ${what}`);
}

/** @param {number} time */
export const ms = (time) => `${Math.round(time)} ms`;
/** @param {number} bytes */
export const mb = (bytes) => `${Math.round(bytes / 2 ** 20)} MB`;

/** @typedef {{ atLeast?: number, atMost?: number, unit?: string }} Target */

/** @param {string} work @param {string} figures @param {number} value @param {Target} target */
export function report(work, figures, value, { atLeast = 0, atMost = Number.POSITIVE_INFINITY, unit = "×" }) {
  const wanted = `${atLeast > 0 ? `≥ ${atLeast}` : `≤ ${atMost}`} ${unit}`;
  const result = `${value.toFixed(unit === "×" ? 2 : 0)} ${unit}`;
  const verdict = value >= atLeast && value <= atMost ? "" : "MISSED";
  console.log(
    `  ${work.padEnd(44)}${figures.padEnd(34)}${result.padStart(8)}   ${wanted.padEnd(10)}${verdict}`.trimEnd(),
  );
}
