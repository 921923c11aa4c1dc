// The Vite builds: the static site in dist/, and the Node.js package in lib/.
import { createHash } from "node:crypto";
import { chmodSync, cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { announce, root } from "./shell.mjs";
import { sitePlugins } from "./site-plugin.mjs";

const LIB = join(root, "lib");

/** The name by which a checkout's command line is called. */
const CLI_AS_MODULE = `#!/usr/bin/env node
import { createRequire } from "node:module";
createRequire(import.meta.url)("./cli.cjs");
`;

/** The engine's hash tells builds of one version apart. */
function version() {
  const engine = createHash("sha256").update(readFileSync(join(root, "build", "wasm", "erfscope.wasm")));
  return `${JSON.parse(readFileSync(join(root, "package.json"), "utf8")).version} (${engine.digest("hex").slice(0, 8)})`;
}

/** @returns {import("vite").InlineConfig} */
export function siteConfig() {
  return {
    configFile: false,
    root: join(root, "web"),
    base: "./",
    logLevel: "warn",
    plugins: sitePlugins(),
    define: { ERFSCOPE_VERSION: JSON.stringify(version()) },
    oxc: { jsx: { runtime: "automatic", importSource: "preact" } },
    server: { host: "127.0.0.1", fs: { allow: [root] } },
    build: {
      outDir: join(root, "dist"),
      emptyOutDir: true,
      target: "es2023",
      cssTarget: ["chrome123", "firefox120", "safari17.5"],
      assetsInlineLimit: 0,
      modulePreload: { polyfill: false },
      chunkSizeWarningLimit: 1000,
      rolldownOptions: { input: ["index.html", "privacy.html"].map((page) => join(root, "web", page)) },
    },
  };
}

/** @param {Record<string, string>} input @param {"es" | "cjs"} format */
function bundleForNode(input, format) {
  const extension = format === "es" ? "js" : "cjs";
  return build({
    configFile: false,
    root,
    logLevel: "warn",
    publicDir: false,
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir: LIB,
      emptyOutDir: false,
      target: "node20",
      rolldownOptions: {
        input,
        output: { format, entryFileNames: `[name].${extension}`, chunkFileNames: `shared-[name].${extension}` },
      },
    },
  });
}

export async function bundle() {
  announce("Bundling the site into dist/ and the package into lib/");
  await build(siteConfig());
  rmSync(LIB, { recursive: true, force: true });
  await bundleForNode({ index: "wasm/node/index.ts" }, "es");
  // Each command and each thread starts sooner without Node's loader of ES modules.
  await bundleForNode({ cli: "cli/start.ts", thread: "wasm/node/thread.ts" }, "cjs");
  writeFileSync(join(LIB, "cli.js"), CLI_AS_MODULE);
  cpSync(join(root, "build", "wasm", "erfscope.wasm"), join(LIB, "erfscope.wasm"));
  for (const name of ["cli.js", "cli.cjs"]) chmodSync(join(LIB, name), 0o755);
}
