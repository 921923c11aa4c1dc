// Folders of a real install's shape, opened on the page.
import { join } from "node:path";
import { root } from "../scripts/lib/shell.mjs";
import { withBrowser } from "./browser.mjs";
import { looseFiles, wholeInstall } from "./inputs.mjs";
import { ensure, median, ms, report, TURNS } from "./measure.mjs";
import { ENTRY_ROWS, watchFor, watchLongTasks } from "./page.mjs";

/** @typedef {import("./browser.mjs").Page} Page */

const SITE = join(root, "dist");
const OPENED = '.status:not(:has([aria-label="Opening"])) .scope-facts:not(:empty)';
const SLOW = { timeout: 600_000 };

/** @param {Page} page @param {string} folder @param {string[]} selectors */
async function timesOfOpening(page, folder, selectors) {
  const watches = await Promise.all(selectors.map((selector) => watchFor(page, "change", selector)));
  await page.locator("#open-folder").setInputFiles(folder, SLOW);
  return Promise.all(watches.map((watch) => watch()));
}

/** Has the files chosen on a page that does nothing with them. @param {Page} page @param {string} folder */
async function chooseBare(page, folder) {
  await page.goto(new URL("privacy.html", page.url()).href);
  await page.evaluate(() =>
    document.body.append(Object.assign(document.createElement("input"), { type: "file", webkitdirectory: true })),
  );
  await page.locator("input").setInputFiles(folder, SLOW);
  return page;
}

/** The milliseconds to read the start of every file, with 100 reads in flight. @param {Page} page */
function bareRead(page) {
  return page.evaluate(async () => {
    const start = performance.now();
    const files = [...(document.querySelector("input")?.files ?? [])];
    const readOn = async () => {
      for (let file = files.pop(); file; file = files.pop()) await file.slice(0, 64 << 10).arrayBuffer();
    };
    await Promise.all(Array.from({ length: 100 }, readOn));
    return performance.now() - start;
  });
}

/** The milliseconds to learn every file's size and date, without which no stored index can be trusted. @param {Page} page */
function bareSurvey(page) {
  return page.evaluate(() => {
    const start = performance.now();
    for (const file of document.querySelector("input")?.files ?? []) void [file.size, file.lastModified];
    return performance.now() - start;
  });
}

/** @param {Page} page */
async function indexIsStored(page) {
  const countStored = () =>
    new Promise((resolve) => {
      const opening = indexedDB.open("erfscope-index");
      opening.onsuccess = () => {
        const counting = opening.result.transaction("folders").objectStore("folders").count();
        counting.onsuccess = () => resolve(counting.result);
      };
    });
  for (let tries = 0; tries < 100; tries++) {
    if (await page.evaluate(countStored)) return true;
    await page.waitForTimeout(100);
  }
  return false;
}

export function install() {
  const folder = wholeInstall();
  return withBrowser(SITE, async (visit) => {
    /** @type {Record<"rows" | "whole" | "task" | "again" | "bare" | "survey", number>[]} */
    const turns = [];
    while (turns.length < TURNS) {
      const opened = await visit(async (page) => {
        const longestTask = await watchLongTasks(page);
        const [rows = 0, whole = 0] = await timesOfOpening(page, folder, [ENTRY_ROWS, OPENED]);
        const task = await longestTask();
        ensure(await indexIsStored(page), "the index is stored");
        await page.reload({ waitUntil: "networkidle" });
        const [again = 0] = await timesOfOpening(page, folder, [OPENED]);
        return { rows, whole, task, again };
      });
      const bare = await visit((page) => chooseBare(page, folder).then(bareRead));
      turns.push({ ...opened, bare, survey: await visit((page) => chooseBare(page, folder).then(bareSurvey)) });
    }
    const [rows = 0, whole = 0, task = 0, again = 0, bare = 0, survey = 0] = /** @type {const} */ ([
      "rows",
      "whole",
      "task",
      "again",
      "bare",
      "survey",
    ]).map((figure) => median(turns.map((turn) => turn[figure])));
    report("first rows of 10,000 archives", "", rows, { atMost: 1000, unit: "ms" });
    report("their whole index", `${ms(whole)}; bare read ${ms(bare)}`, whole / bare, { atMost: 1.3 });
    report("  longest task", "", task, { atMost: 50, unit: "ms" });
    report("opening them again", `${ms(again)}; first ${ms(whole)}`, again / whole, { atMost: 0.1 });
    report(
      "  only asking for sizes and dates",
      `${ms(survey)}; opening is ${(again / survey).toFixed(2)} × that`,
      survey / whole,
      { atMost: 0.1 },
    );
  });
}

export function loose() {
  const folder = looseFiles();
  return withBrowser(SITE, async (visit) => {
    const [rows = 0, whole = 0] = await visit((page) => timesOfOpening(page, folder, [ENTRY_ROWS, OPENED]));
    report("first rows of 100,000 loose files", `all after ${ms(whole)}`, rows, { atMost: 2000, unit: "ms" });
  });
}
