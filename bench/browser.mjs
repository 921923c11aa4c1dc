// Starts Chromium on a folder of static files.
import { chromium } from "@playwright/test";
import { preview } from "vite";
import { CHROMIUM_FLAGS, findChromium } from "../scripts/lib/browsers.mjs";

/** @typedef {import("@playwright/test").Page} Page */

/**
 * `visit` runs some work on a fresh copy of the page, in a process of its own.
 * @param {string} site
 * @param {(visit: <T>(work: (page: Page) => Promise<T>) => Promise<T>) => Promise<void>} use
 */
export async function withBrowser(site, use) {
  const executablePath = findChromium();
  const server = await preview({
    configFile: false,
    logLevel: "warn",
    build: { outDir: site },
    preview: { host: "127.0.0.1", port: 0 },
  });
  const browser = await chromium.launch({ executablePath, args: CHROMIUM_FLAGS });
  try {
    await use(async (work) => {
      const context = await browser.newContext({ viewport: { width: 1440, height: 860 }, serviceWorkers: "block" });
      const page = await context.newPage();
      await page.goto(server.resolvedUrls?.local[0] ?? "", { waitUntil: "networkidle" });
      return work(page).finally(() => context.close());
    });
  } finally {
    await browser.close();
    await server.close();
  }
}
