// The two Vite builds: the static site in dist/, and the Node.js package in lib/.
import { createHash } from "node:crypto";
import { chmodSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { announce, root } from "./shell.mjs";
import { sitePlugins } from "./site-plugin.mjs";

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

export async function bundle() {
  announce("Bundling the site into dist/ and the package into lib/");
  await build(siteConfig());
  const lib = join(root, "lib");
  const input = { index: "wasm/node/index.ts", thread: "wasm/node/thread.ts", cli: "cli/start.ts" };
  await build({
    configFile: false,
    root,
    logLevel: "warn",
    publicDir: false,
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir: lib,
      target: "node20",
      rolldownOptions: { input, output: { chunkFileNames: "shared-[name].js" } },
    },
  });
  cpSync(join(root, "build", "wasm", "erfscope.wasm"), join(lib, "erfscope.wasm"));
  chmodSync(join(lib, "cli.js"), 0o755);
}
