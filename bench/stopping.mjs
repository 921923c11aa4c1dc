// How long a search goes on inside one large resource after it has been told to stop.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { root } from "../scripts/lib/shell.mjs";
import { withBrowser } from "./browser.mjs";
import { writeLargeXml } from "./command-line.mjs";
import { CLI } from "./inputs.mjs";
import { ensure, median, ms, report } from "./measure.mjs";

/** Milliseconds into the search. They fall into its reading, checking, parsing and walking. */
const MOMENTS = [300, 450, 600, 750, 900, 1050, 1200, 1350];
const WORD = "number 519999";

/** @param {string} file @param {number} moment */
async function afterControlC(file, moment) {
  const command = spawn(process.execPath, [CLI, "search", WORD, file], { stdio: "ignore" });
  const ended = once(command, "exit");
  await sleep(moment);
  const start = performance.now();
  command.kill("SIGINT");
  ensure((await ended)[0] === 130, "the command is still searching when it is interrupted");
  return performance.now() - start;
}

/** Until the browser tells that the worker is gone. @param {import("./browser.mjs").Page} page @param {string} file @param {number} moment */
async function afterStop(page, file, moment) {
  await page.locator("#open-folder").setInputFiles(join(file, ".."));
  await page.getByRole("tab", { name: "Search" }).click();
  await page.getByLabel("Text or number to find").fill(WORD);
  await page.keyboard.press("Enter");
  await page.getByRole("button", { name: "Stop" }).focus();
  await sleep(moment);
  const gone = Promise.any(page.workers().map((worker) => worker.waitForEvent("close")));
  const start = performance.now();
  await page.keyboard.press("Enter");
  await gone;
  return performance.now() - start;
}

/** @param {string} work @param {(moment: number) => Promise<number>} measure */
async function reportSlowest(work, measure) {
  const times = [];
  for (const moment of MOMENTS) times.push(await measure(moment));
  report(work, `the slowest; median ${ms(median(times))}`, Math.max(...times), { atMost: 200, unit: "ms" });
}

export async function stop() {
  const file = writeLargeXml("dense rows");
  await reportSlowest("Ctrl+C inside 47 MB of XML", (moment) => afterControlC(file, moment));
  await withBrowser(join(root, "dist"), (visit) =>
    reportSlowest("Stop inside it", (moment) => visit((page) => afterStop(page, file, moment))),
  );
}
