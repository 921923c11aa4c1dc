// Installs the npm packages, so that no command needs `npm install` first.
import { existsSync, statSync } from "node:fs";
import { join } from "node:path";
import { announce, giveUp, root, run } from "./shell.mjs";

export function installPackages() {
  if (process.platform === "win32") giveUp("on Windows, build inside WSL. The built page and package run anywhere.");
  const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
  if (major * 100 + minor < 2019) giveUp(`install Node.js 20.19 or later (this is ${process.version}).`);
  const installed = join(root, "node_modules", ".package-lock.json");
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(join(root, "package-lock.json")).mtimeMs) return;
  announce("Installing npm packages");
  // Without --ignore-scripts, `prepare` would start this build again. `npm pack` and `npm -g` pass their flags down.
  run("npm", ["ci", "--ignore-scripts", "--include=dev", "--no-audit", "--global=false", "--dry-run=false"]);
}

/** The path of a program from an npm package. @param {string} program */
export function packageProgram(program) {
  return join(root, "node_modules", ".bin", program);
}
