// The Vite plug-in that finishes the site: its policy, its generated files, its service worker and its size budget.
import { createHash } from "node:crypto";
import { cpSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { transformWithOxc } from "vite";
import { writeManual } from "./manual.mjs";
import { noticesText } from "./notices.mjs";
import { root } from "./shell.mjs";

/** In bytes, with gzip. */
const START_PAGE_BUDGET = 80_000;
const ENGINE_BUDGET = 1_200_000;

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "worker-src 'self' blob:",
  "connect-src 'self' blob:",
  "style-src 'self'",
  "img-src 'self' blob:",
  "manifest-src 'self'",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");

export const generated = join(root, "build", "generated");

/** @param {string} folder */
function filesIn(folder) {
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" });
  return names.filter((name) => statSync(join(folder, name)).isFile()).sort();
}

/** @param {string} site */
async function writeServiceWorker(site) {
  /** @param {string | Buffer} content */
  const digest = (content) => createHash("sha256").update(content).digest("base64");
  const cached = filesIn(site).filter((name) => name !== "preview.png");
  const files = Object.fromEntries(cached.map((name) => [name, `sha256-${digest(readFileSync(join(site, name)))}`]));
  const source = join(root, "web", "offline", "sw.ts");
  const code = (await transformWithOxc(readFileSync(source, "utf8"), source)).code.replace("export {};", "");
  const version = digest(JSON.stringify(files) + code).slice(0, 12);
  writeFileSync(join(site, "sw.js"), `const SITE = ${JSON.stringify({ version, files }, null, 2)};\n${code}`);
}

/** The start page is itself and all that it names. The engine and its worker load behind it. @param {string} site */
function checkBudgets(site) {
  const page = readFileSync(join(site, "index.html"), "utf8");
  /** @param {string} part @param {number} budget @param {(name: string) => boolean} belongs */
  const check = (part, budget, belongs) => {
    const files = filesIn(site).filter(belongs);
    const size = files.reduce((sum, name) => sum + gzipSync(readFileSync(join(site, name))).length, 0);
    console.error(`${part}: ${Math.round(size / 1000)} KB with gzip, of ${budget / 1000} KB allowed`);
    if (size > budget) throw new Error(`${part} (${files.join(", ")}) is over its budget`);
  };
  check("The start page", START_PAGE_BUDGET, (name) => name === "index.html" || page.includes(`"./${name}"`));
  check("The engine", ENGINE_BUDGET, (name) => /\.wasm$|\bworker-.*\.js$/.test(name));
}

/** @returns {import("vite").Plugin[]} */
export function sitePlugins() {
  const preview = `${process.env.SITE_URL?.replace(/\/*$/, "/") ?? ""}preview.png`;
  return [
    {
      name: "erfscope-development",
      apply: "serve",
      configureServer({ middlewares }) {
        middlewares.use((request, response, next) => {
          const name = request.url?.slice(1) ?? "";
          filesIn(generated).includes(name) ? response.end(readFileSync(join(generated, name))) : next();
        });
      },
    },
    {
      name: "erfscope-site",
      apply: "build",
      transformIndexHtml: (html) => ({
        // It has to come before anything that it governs.
        html: html.replace(
          /<meta charset="utf-8">/,
          `$&\n    <meta http-equiv="Content-Security-Policy" content="${POLICY}">`,
        ),
        tags: html.includes("og:title")
          ? [{ tag: "meta", attrs: { property: "og:image", content: preview }, injectTo: "head" }]
          : [],
      }),
      async writeBundle({ dir: site = "" }) {
        cpSync(generated, site, { recursive: true });
        cpSync(join(root, "docs", "screenshot.png"), join(site, "preview.png"));
        writeFileSync(join(site, "notices.txt"), noticesText());
        writeManual(site);
        await writeServiceWorker(site);
        checkBudgets(site);
      },
    },
  ];
}
