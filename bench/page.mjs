// The page itself in Chromium, worked as a user works it.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "../scripts/lib/shell.mjs";
import { withBrowser } from "./browser.mjs";
import { gallery, input, WORDS } from "./inputs.mjs";
import { medians, ms, report } from "./measure.mjs";

/** @typedef {import("./browser.mjs").Page} Page */

const SITE = join(root, "dist");
export const ENTRY_ROWS = '[aria-label="Entries"] [role="rowgroup"] bdi';
const TILES = '[aria-label="Saves"] > li';
const FIELD_ROWS = '[aria-label="Fields"] [role="rowgroup"] bdi';

/** What it gives waits for the milliseconds from an event to the frame that shows something. @param {Page} page @param {string} event @param {string} selector */
export async function watchFor(page, event, selector) {
  const watch = await page.evaluateHandle(
    ([type = "", wanted = ""]) => {
      let start = 0;
      addEventListener(type, () => (start = performance.now()), { capture: true, once: true });
      /** @type {Promise<number>} */
      const time = new Promise((resolve) => {
        const look = () =>
          document.querySelector(wanted) && requestAnimationFrame(() => resolve(performance.now() - start));
        new MutationObserver(look).observe(document.body, { childList: true, subtree: true });
      });
      return { time };
    },
    [event, selector],
  );
  return () => watch.evaluate(({ time }) => time);
}

/** @param {Page} page @param {string} event @param {string} selector @param {() => Promise<unknown>} act */
async function timeUntil(page, event, selector, act) {
  const time = await watchFor(page, event, selector);
  await act();
  return time();
}

/**
 * What it gives tells the longest so far, or 0 if none has reached 50 ms. The browser's own making of the list of
 * chosen files, which comes before the page hears of them, does not count.
 * @param {Page} page
 */
export async function watchLongTasks(page) {
  const tasks = await page.evaluateHandle(() => {
    const durations = [0];
    let chosen = Number.POSITIVE_INFINITY;
    addEventListener("change", () => (chosen = performance.now()), { capture: true, once: true });
    new PerformanceObserver((list) => {
      for (const { startTime, duration } of list.getEntries())
        durations.push(startTime + duration - Math.max(startTime, chosen));
    }).observe({ type: "longtask" });
    return durations;
  });
  return async () => Math.max(...(await tasks.jsonValue()));
}

/** @param {Page} page @param {string} name @param {string} [selector] */
function open(page, name, selector = ENTRY_ROWS) {
  return timeUntil(page, "change", selector, () =>
    page.locator(name === "install" ? "#open-folder" : "#open-files").setInputFiles(input(name)),
  );
}

export function firstRows() {
  return withBrowser(SITE, async (visit) => {
    /** @param {string} name */
    const opening = (name) => () => visit((page) => open(page, name));
    const [big, light, many] = await medians(opening("big.erf"), opening("light.erf"), opening("many.erf"));
    report("first rows of 1 GiB and of 1 MB", `${ms(big)} and ${ms(light)}`, big / light, { atMost: 1.2 });
    report("first rows of 100,000 entries", "", many, { atMost: 300, unit: "ms" });
    // A save opens on its card, so the time to choose the tab is added.
    const [save] = await medians(() =>
      visit(async (page) => {
        const summary = await open(page, "save.das", '[aria-label="Views"] [role="tab"]');
        return (
          summary +
          (await timeUntil(page, "click", FIELD_ROWS, () => page.getByRole("tab", { name: "Fields" }).click()))
        );
      }),
    );
    report("first tree rows of a 2 MB save", "", save, { atMost: 100, unit: "ms" });
  });
}

export function saves() {
  return withBrowser(SITE, async (visit) => {
    /** @param {Page} page */
    const openGallery = (page) =>
      timeUntil(page, "change", `${TILES}:nth-child(200)`, () =>
        page.locator("#open-folder").setInputFiles(join(gallery(), "Saves")),
      );
    const [shown, party] = await medians(
      () => visit(openGallery),
      () =>
        visit(async (page) => {
          await openGallery(page);
          // The screenshots come in while a user looks for the slot.
          await page.waitForTimeout(2000);
          return timeUntil(page, "click", '[title="Change Strength"]', () => page.locator(TILES).first().click());
        }),
    );
    report("a gallery of 200 slots", "", shown, { atMost: 1000, unit: "ms" });
    report("the party of one of them", "", party, { atMost: 200, unit: "ms" });
  });
}

/** The most memory that the page's process, with its workers, has held. Only Linux tells. @param {Page} page */
async function peakMegabytes(page) {
  const session = await page.context().browser()?.newBrowserCDPSession();
  const { processInfo = [] } = (await session?.send("SystemInfo.getProcessInfo")) ?? {};
  const files = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => `/proc/${id}/status`);
  return Math.max(
    ...files.filter(existsSync).map((file) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(file, "utf8"))?.[1]) / 1024),
  );
}

/** Keys go straight to the page, since Playwright's own searches of it would count as its tasks. @param {Page} page */
async function filter(page) {
  await page.locator('[aria-label="Filter entries"]').focus();
  await page.keyboard.type("0012*.uti", { delay: 80 });
}

/** @type {[work: string, file: string, megabytes: number, act: (page: Page) => Promise<unknown>][]} */
const SESSIONS = [
  ["open and filter 1 GiB", "big.erf", 256, filter],
  ["open and filter 100,000 entries", "many.erf", 256, filter],
  [
    "extract 100,000 entries as a ZIP",
    "many.erf",
    256,
    async (page) => {
      await page.locator('button:has-text("Extract all")').click();
      await Promise.all([
        page.waitForEvent("download", { timeout: 60_000 }),
        page.locator('[role="menuitem"]:has-text("ZIP")').click(),
      ]);
    },
  ],
  [
    "open, filter and search the install",
    "install",
    512,
    async (page) => {
      await filter(page);
      await page.locator('[role="tab"]:has-text("Search")').click();
      await page.locator('[aria-label="Text or number to find"]').fill(WORDS.rare);
      await page.keyboard.press("Enter");
      await page.locator('[role="status"]:has-text("1 match in 300,000")').waitFor();
    },
  ],
];

export function responsiveness() {
  return withBrowser(SITE, async (visit) => {
    for (const [work, file, megabytes, act] of SESSIONS) {
      let peak = 0;
      const [longest] = await medians(() =>
        visit(async (page) => {
          const longestTask = await watchLongTasks(page);
          await open(page, file);
          await act(page);
          peak = Math.max(peak, await peakMegabytes(page));
          return longestTask();
        }),
      );
      report(work, longest > 0 ? "longest task" : "no task of 50 ms or more", longest, { atMost: 50, unit: "ms" });
      if (peak > 0) report("  memory", "peak of the page's process", peak, { atMost: megabytes, unit: "MB" });
    }
  });
}
