// Gets what a build needs. Each step mostly waits for a download, so they run at once, in processes of their own.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { fileURLToPath } from "node:url";
import { libraries } from "./libraries.mjs";
import { installPackages } from "./packages.mjs";
import { emscripten } from "./toolchain.mjs";

/** @type {Record<string, () => unknown>} */
const STEPS = { installPackages, emscripten, libraries };
const script = fileURLToPath(import.meta.url);

export async function setUp() {
  const children = Object.keys(STEPS).map((step) =>
    spawn(process.execPath, [script, step], { stdio: ["ignore", 2, 2] }),
  );
  const endings = await Promise.all(children.map((child) => once(child, "close")));
  // A step that has failed has said why.
  if (endings.some(([status]) => status !== 0)) process.exit(1);
}

if (process.argv[1] === script) STEPS[process.argv[2] ?? ""]?.();
