import { spawnSync } from "node:child_process";
import { cli, hasSamples } from "../support/inputs.mjs";

/** Options for a test that needs the real files. */
export const withSamples = { skip: !hasSamples && "no samples folder" };

/** Runs the command line. A last argument that is an object holds options for the process. */
export function erfscope(...args) {
  const options = typeof args.at(-1) === "object" ? args.pop() : {};
  const { status, stdout, stderr } = spawnSync(process.execPath, [cli, ...args], { maxBuffer: 1 << 30, ...options });
  return { status, bytes: stdout, out: String(stdout), err: String(stderr) };
}
