// Running other programs, and the folders that every script shares.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, rmSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const root = fileURLToPath(new URL("../..", import.meta.url));

/** Compilers and library sources live outside the checkout, so that clones share them. */
export const cache =
  process.env.ERFSCOPE_CACHE ?? join(process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "erfscope");

/** @typedef {import("node:child_process").SpawnSyncOptions} Options */

/** Progress goes to standard error, because `npm pack --json` owns standard output. @param {string} text */
export function announce(text) {
  console.error(`\n==> ${text}`);
}

/** @param {string} advice @returns {never} */
export function giveUp(advice) {
  console.error(`\nerfscope: ${advice}`);
  process.exit(1);
}

/** @param {string} program @param {string[]} args @param {Options} [options] */
export function succeeds(program, args, options) {
  return spawnSync(program, args, { cwd: root, stdio: ["ignore", 2, 2], ...options }).status === 0;
}

/** @param {string} program @param {string[]} args @param {Options} [options] */
export function run(program, args, options) {
  if (!succeeds(program, args, options)) giveUp(`failed: ${program} ${args.join(" ").slice(0, 200)}`);
}

/** What a program prints; empty if it fails. @param {string} program @param {string[]} args @param {Options} [options] */
export function output(program, args, options) {
  const result = spawnSync(program, args, { cwd: root, maxBuffer: 1 << 28, ...options, encoding: "utf8" });
  return result.status === 0 ? result.stdout : "";
}

/** The path of the first of these programs on PATH. @param {string[]} programs */
export function which(...programs) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return programs.flatMap((program) => folders.map((folder) => join(folder, program))).find(existsSync);
}

/**
 * Fills a cache folder once. An interrupted attempt starts again.
 * @param {string} name @param {(folder: string) => void} fill
 */
export function cached(name, fill) {
  const folder = join(cache, name);
  const stamp = join(folder, ".complete");
  if (!existsSync(stamp)) {
    rmSync(folder, { recursive: true, force: true });
    mkdirSync(cache, { recursive: true });
    fill(folder);
    writeFileSync(stamp, "");
  }
  return folder;
}
