// The main flow in WebKitGTK, the nearest thing to Safari that runs on Linux. Its sessions are private windows.
import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { test } from "node:test";
import { By, Capabilities, Key, until, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { waitForServer } from "selenium-webdriver/http/util.js";
import { open } from "../../lib/index.js";
import { fileWith, SAMPLE_PASSWORD, sampleBytes } from "../support/inputs.mjs";
import { serve } from "../support/server.mjs";

const PATIENCE = 60_000;

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

async function startWebKit(context) {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "-s", "-screen 0 1400x900x24", "WebKitWebDriver", `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  context.after(() => process.kill(-driver.pid));
  const url = `http://127.0.0.1:${port}`;
  await waitForServer(url, PATIENCE);
  const browser = WebDriver.createSession(new Executor(new HttpClient(url)), new Capabilities());
  await browser.manage().window().setRect({ width: 1400, height: 860 });
  return browser;
}

/** Runs in the page. The driver has no way to take a download, so the link is read in place of being followed. */
function catchDownloads() {
  const blobs = new Map();
  const { createObjectURL } = URL;
  URL.createObjectURL = (blob) => {
    const url = createObjectURL(blob);
    blobs.set(url, blob);
    return url;
  };
  window.downloads = {};
  HTMLAnchorElement.prototype.click = async function () {
    window.downloads[this.download] = [...new Uint8Array(await blobs.get(this.href).arrayBuffer())];
  };
}

/** Runs in the page. */
async function countKeptChanges() {
  const resultOf = (request) =>
    new Promise((resolve) => request.addEventListener("success", () => resolve(request.result)));
  const database = await resultOf(indexedDB.open("erfscope-work"));
  return resultOf(database.transaction("changes").objectStore("changes").count());
}

test("WebKit unlocks an archive, shows a field's bytes, extracts, searches, and keeps a change through a reload", {
  timeout: 240_000,
  skip: process.platform !== "linux",
}, async (context) => {
  const server = await serve();
  context.after(server.stop);
  const browser = await startWebKit(context);
  const find = (selector, text = "") =>
    browser.wait(
      until.elementLocated(
        By.js(
          (selector, text) =>
            [...document.querySelectorAll(selector)].filter((element) => element.textContent.includes(text)).slice(-1),
          selector,
          text,
        ),
      ),
      PATIENCE,
      `${selector} ${text}`,
    );
  const click = (selector, text) => find(selector, text).click();
  const downloaded = async (name) =>
    Buffer.from(await browser.wait(() => browser.executeScript((name) => window.downloads[name], name), PATIENCE));
  const unlock = (password) => find("input[type=password]").sendKeys(password, Key.ENTER);

  await browser.get(server.url);
  await browser.executeScript(catchDownloads);
  await find("#open-files").sendKeys(fileWith("bonus.erf", await sampleBytes("lantern_bonus.erf")));
  await click(".entries *", "lnt_ring.uti");
  await unlock("1");
  await find("[role=alert]", "Wrong password");
  await unlock(SAMPLE_PASSWORD);
  await find(".game-card", "5 silver");
  await click("[role=tab]", "Fields");
  await click(".tree *", "Cost");
  await find(".hex-digits .lit");
  assert.deepEqual(
    await browser.executeScript(() =>
      [...document.querySelectorAll(".hex-digits .lit")].map((cell) => cell.textContent),
    ),
    ["F4", "01", "00", "00"],
  );

  await click(".viewer-heading button", "Extract");
  assert.deepEqual(await downloaded("lnt_ring.uti"), await sampleBytes("lnt_ring.uti"));
  await click("button", "Extract all");
  await click("[role=menuitem]", "Everything as a ZIP");
  const zip = await open({ name: "all.zip", bytes: await downloaded("bonus-extracted.zip") });
  assert.deepEqual(zip.entry("readme.txt").bytes(), await sampleBytes("readme.txt"));

  const item = fileWith("lantern.uti", await sampleBytes("lnt_lantern.uti"));
  await find("#open-files").sendKeys(item);
  await click('[title="Change Cost"]');
  await find("textarea").sendKeys("7g", Key.ENTER);
  await find(".game-card", "7 gold");
  await click("[role=tab]", "Search");
  await find('[aria-label="Text or number to find"]').sendKeys("70000", Key.ENTER);
  await find('[aria-label="Matches"]', "lantern.uti");

  await browser.wait(() => browser.executeScript(countKeptChanges), PATIENCE);
  await browser.get(server.url);
  await find("body", "1 unsaved change");
  await find("#open-files").sendKeys(item);
  await click("button", "Bring them back");
  await find(".game-card", "7 gold");
});
