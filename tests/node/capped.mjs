import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { cli } from "../support/inputs.mjs";

const REPORTER = new URL("../support/report-memory.mjs", import.meta.url).href;
/** This is there to end a hang, not to time anything. Work that may take more memory is given longer. */
const mostMilliseconds = (megabytes) => 30_000 * Math.ceil(megabytes / 1024);

/** Runs the command line, checks how it ended and what it used, and gives all that it printed. */
export function runCapped(args, { status = 0, megabytes = 256 } = {}) {
  const options = {
    stdio: ["ignore", "pipe", "pipe", "pipe"],
    timeout: mostMilliseconds(megabytes),
    killSignal: "SIGKILL",
    maxBuffer: 1 << 28,
    encoding: "utf8",
  };
  const ended = spawnSync(process.execPath, ["--import", REPORTER, cli, ...args], options);
  const [, out, err, peak] = ended.output;
  const story = `${args.join(" ")}\n${err.slice(0, 500)}`;
  assert.equal(ended.status, status, `it ended with ${ended.status ?? ended.signal}: ${story}`);
  assert.doesNotMatch(err, /RuntimeError|RangeError|\n\s+at /, story);
  assert.ok(Number(peak) > 0 && Number(peak) <= megabytes * 1024, `it used ${Math.round(peak / 1024)} MiB: ${story}`);
  return out + err;
}
