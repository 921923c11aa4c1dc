import { defineConfig } from "@playwright/test";
import { CHROMIUM_FLAGS, findChromium } from "../../scripts/lib/browsers.mjs";

export default defineConfig({
  testMatch: "*.spec.mjs",
  outputDir: "../../build/browser-tests",
  workers: 1,
  timeout: 120_000,
  expect: { timeout: 20_000 },
  reporter: "list",
  use: {
    viewport: { width: 1440, height: 860 },
    actionTimeout: 20_000,
    serviceWorkers: "block",
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath: findChromium(), args: CHROMIUM_FLAGS },
  },
});
