// The main flow in Firefox, which has no pickers. Playwright drives only its own build of it, so this uses Puppeteer.
import assert from "node:assert/strict";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import puppeteer from "puppeteer-core";
import { open } from "../../lib/index.js";
import { findFirefox } from "../../scripts/lib/browsers.mjs";
import { fileWith, folderWith, SAMPLE_PASSWORD, sampleBytes } from "../support/inputs.mjs";
import { serve } from "../support/server.mjs";

async function downloaded(path) {
  while (!statSync(path, { throwIfNoEntry: false })?.size) await sleep(100);
  return readFileSync(path);
}

test("Firefox unlocks an archive, shows a field's bytes, extracts, searches, and keeps a change through a reload", {
  timeout: 240_000,
}, async (context) => {
  const downloads = folderWith();
  const server = await serve();
  context.after(server.stop);
  const extraPrefsFirefox = {
    "browser.download.folderList": 2,
    "browser.download.dir": downloads,
    "browser.download.alwaysOpenPanel": false,
  };
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    extraPrefsFirefox,
    timeout: 120_000,
    defaultViewport: { width: 1400, height: 860 },
  });
  context.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(60_000);
  const find = (selector) => page.waitForSelector(selector);
  const click = async (selector) => (await find(selector)).click();
  const unlock = async (password) => {
    await (await find("input[type=password]")).type(password);
    await page.keyboard.press("Enter");
  };

  await page.goto(server.url);
  await (await find("#open-files")).uploadFile(fileWith("bonus.erf", await sampleBytes("lantern_bonus.erf")));
  await click(".entries ::-p-text(lnt_ring.uti)");
  await unlock("1");
  await find("[role=alert]::-p-text(Wrong password)");
  await unlock(SAMPLE_PASSWORD);
  await find(".game-card ::-p-text(5 silver)");
  await click("[role=tab]::-p-text(Fields)");
  await click(".tree ::-p-text(Cost)");
  await find(".hex-digits .lit");
  assert.deepEqual(await page.$$eval(".hex-digits .lit", (cells) => cells.map((cell) => cell.textContent)), [
    "F4",
    "01",
    "00",
    "00",
  ]);

  await click(".viewer-heading button::-p-text(Extract)");
  assert.deepEqual(await downloaded(join(downloads, "lnt_ring.uti")), await sampleBytes("lnt_ring.uti"));
  await click("button::-p-text(Extract all)");
  await click("[role=menuitem]::-p-text(Everything as a ZIP)");
  const zip = await open({ name: "all.zip", bytes: await downloaded(join(downloads, "bonus-extracted.zip")) });
  assert.deepEqual(zip.entry("readme.txt").bytes(), await sampleBytes("readme.txt"));

  const item = fileWith("lantern.uti", await sampleBytes("lnt_lantern.uti"));
  await (await find("#open-files")).uploadFile(item);
  await click('[title="Change Cost"]');
  await (await find("textarea")).type("7g");
  await page.keyboard.press("Enter");
  await click(".open-tabs ::-p-text(lnt_ring.uti)");
  await find(".tree [aria-selected=true] ::-p-text(Cost)");
  await (await find(".tree [aria-selected=true]")).click({ button: "right" });
  await click("[role=menuitem]::-p-text(Copy path)");
  await click("[role=tab]::-p-text(Search)");
  await (await find('[aria-label="Text or number to find"]')).type("70000\n");
  await find('[aria-label="Matches"] ::-p-text(lantern.uti)');

  const next = await browser.newPage();
  await next.goto(server.url);
  await next.waitForSelector("::-p-text(1 unsaved change)");
  await (await next.waitForSelector("#open-files")).uploadFile(item);
  await (await next.waitForSelector("button::-p-text(Bring them back)")).click();
  await next.waitForSelector(".game-card ::-p-text(7 gold)");
});
