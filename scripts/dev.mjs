// npm run dev: serves the page from its sources, and reloads it when they change, the C++ too.
import { execFile } from "node:child_process";
import { watch } from "node:fs";
import { join } from "node:path";
import { compileCore } from "./lib/product.mjs";
import { root } from "./lib/shell.mjs";

const COMPILE_ONLY = "--compile-only";

async function serve() {
  const { createServer } = await import("vite");
  const server = await createServer({ ...(await import("./lib/bundles.mjs")).siteConfig(), logLevel: "info" });
  (await server.listen()).printUrls();

  let compiling = Promise.resolve();
  /** @type {NodeJS.Timeout | undefined} */
  let timer;
  // In a process of its own, so that an error in the C++ does not end the server.
  /** @returns {Promise<void>} */
  const recompile = () =>
    new Promise((done) => {
      execFile(process.execPath, [process.argv[1] ?? "", COMPILE_ONLY], { maxBuffer: 1 << 26 }, (error, _, log) => {
        error ? console.error(log) : server.ws.send({ type: "full-reload" });
        done();
      });
    });
  for (const folder of ["src", "data", "builders", "sample", "wasm"]) {
    watch(join(root, folder), { recursive: true }, (_, file) => {
      if (file?.endsWith(".ts")) return;
      clearTimeout(timer);
      timer = setTimeout(() => {
        compiling = compiling.then(recompile);
      }, 200);
    });
  }
}

await compileCore();
if (!process.argv.includes(COMPILE_ONLY)) await serve();
