// Namesakes, links that wait for their file, and work that is stopped.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { open } from "../../lib/index.js";
import { erfOf, fileWith, folderWith, SAMPLE_PASSWORD, sampleBytes } from "../support/inputs.mjs";
import { App, expect, test, violations } from "./app.mjs";
import { hostSite } from "./static-host.mjs";

const ring = await sampleBytes("lnt_ring.uti");
const slowArchive = () =>
  fileWith("slow.erf", erfOf([["slow.xml", `<list>${'<a b="&amp;"/>'.repeat(2_000_000)}</list>`]]));
const follow = (page, hash) => page.evaluate((fragment) => void Object.assign(location, { hash: fragment }), hash);

test("two folders of one name are compared file by file, and the copied report names both", async ({ app, page }) => {
  for (const text of ["old", "newer"]) {
    await app.openFolder(join(folderWith({ "mod/same.txt": "same", "mod/other.txt": text }), "mod"));
    await expect(app.entry("other.txt")).toContainText(`${text.length} B`);
  }
  await app.rightClick(app.source("mod"), "Compare mod with");
  await page.getByRole("option", { name: "mod (copy 2)" }).click();
  await expect(page.getByRole("listbox", { name: "Differences" }).getByRole("option")).toHaveText([
    /changed other\.txt/,
  ]);
  await app.menu("Copy report", "as text");
  expect(await app.copied()).toMatch(/^Before +After\nmod +mod \(copy 2\)\n/);
});

test("a file that has changed takes the place of its dead copy, and the sample opens once", async ({ app, page }) => {
  const path = fileWith("mod.erf", erfOf([["a.txt", "old"]]));
  await app.open(path);
  await expect(app.entry("a.txt")).toBeVisible();
  writeFileSync(path, erfOf([["b.txt", "longer now"]]));
  await app.open(path);
  await expect(app.entry("b.txt")).toBeVisible();
  for (const _ of [1, 2]) {
    await app.menu("Menu", "Open the sample");
    await expect(app.shown).toContainText("The Lantern of Ashmere");
  }
  await expect(page.getByRole("contentinfo")).toContainText("2 files · 4 archives");
});

test("a link names its folder, and asks where that is not enough", async ({ app, page }) => {
  await app.openFolder(folderWith({ "Slot_1/note.txt": "first", "Slot_2/note.txt": "second" }));
  await app.entry("note.txt").last().click();
  await expect(app.shown).toContainText("second");
  await app.button("Copy link").click();
  expect(new URL(await app.copied()).hash).toBe("#file=note.txt&folder=Slot_2&tab=text");
  await follow(page, "#file=note.txt&folder=Slot_1");
  await expect(app.shown).toContainText("first");
  await follow(page, "#file=note.txt");
  await expect(page.getByText("Which of these is it?")).toBeVisible();
  expect((await violations(page)).filter((one) => !one.startsWith("region"))).toEqual([]);
  await page.getByRole("button", { name: "Slot_2/note.txt" }).click();
  await expect(app.shown).toContainText("second");
});

test("a link outlives a wrong drop, offers a renamed download, and can be dismissed", async ({ app, page }) => {
  await follow(page, "#file=items.erf&entry=ring.uti&tab=fields&field=Cost");
  await app.open({ name: "items.erf", buffer: erfOf([["other.txt", ""]]) });
  await expect(page.getByText('has no entry "ring.uti". Drop another copy')).toBeVisible();
  await app.open({ name: "items (1).erf", buffer: erfOf([["ring.uti", ring]]) });
  await app.button("items (1).erf").click();
  await expect(app.fields.getByRole("row", { selected: true })).toContainText("Cost");
  await follow(page, "#file=absent.erf");
  await app.button("Forget this link").click();
  await expect(page.getByText("This link points")).toHaveCount(0);
});

test("extracting a folder asks for a locked archive's password, or leaves it out", async ({ app, page }) => {
  await app.openFolder(folderWith({ "a.txt": "open", "bonus.erf": await sampleBytes("lantern_bonus.erf") }));
  await app.menu("Extract all", "Everything as a ZIP");
  await app.download(() => app.button("Leave out what is encrypted").click());
  const notice = page.getByRole("region", { name: "Messages" });
  await expect(notice).toContainText("Extracted 1 file. 2 files need a password");
  const [content, messages] = [await app.shown.boundingBox(), await notice.boundingBox()];
  expect(content.y + content.height, "a notice covers nothing").toBeLessThanOrEqual(messages.y + 1);
  await app.menu("Extract all", "Everything as a ZIP");
  expect((await open(await app.download(() => app.unlock(SAMPLE_PASSWORD)))).entries()).toHaveLength(3);
});

test("a ZIP is written where no handle can be passed to a worker, as in Safari", async ({ app, page }) => {
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    const holdsHandle = (value) =>
      value instanceof FileSystemHandle ||
      (value instanceof Object && !ArrayBuffer.isView(value) && Object.values(value).some(holdsHandle));
    Worker.prototype.postMessage = function refusing(message, ...rest) {
      if (holdsHandle(message)) throw new DOMException("The object can not be cloned.", "DataCloneError");
      postMessage.call(this, message, ...rest);
    };
  });
  await app.open({ name: "a.erf", buffer: erfOf([["a.txt", "through"]]) });
  expect((await app.download(() => app.menu("Extract all", "Everything as a ZIP"))).bytes.includes("through")).toBe(
    true,
  );
});

test("stopped searches leave no worker behind, and the next one runs", async ({ app, page }) => {
  await app.open(slowArchive());
  await app.tab("Search");
  for (let turn = 0; turn < 8; turn++) {
    await page.getByLabel("Text or number to find").fill(`nothing ${turn}`);
    await app.button("Search").click();
    await page.waitForTimeout(300);
    await app.button("Stop").click();
    await expect(page.getByText("before it was cancelled")).toBeVisible();
  }
  await expect.poll(() => page.workers().length).toBeLessThanOrEqual(2);
  await page.getByLabel("Text or number to find").fill("absent");
  await app.button("Search").click();
  await expect(page.getByText("Nothing was found.")).toBeVisible({ timeout: 90_000 });
});

async function searchLargeFile(app, page) {
  await app.open(slowArchive());
  await app.tab("Search");
  await page.getByLabel("Text or number to find").fill("absent");
  await app.button("Search").click();
}

test("a stopped worker gives up its call by itself, where terminate() does not reach it", async ({ app, page }) => {
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    window.errors = [];
    Worker.prototype.terminate = () => undefined;
    Worker.prototype.postMessage = function (...message) {
      this.onmessage = ({ data }) => data.value?.isError && window.errors.push(data.value.value.message);
      postMessage.apply(this, message);
    };
  });
  await searchLargeFile(app, page);
  await page.waitForTimeout(400);
  await app.button("Stop").click();
  await expect.poll(() => page.evaluate(() => window.errors)).toEqual(["The page has stopped this worker"]);
});

test("long work is finished on a host whose own policy keeps workers from reading their leases", async ({ page }) => {
  const host = await hostSite();
  host.headers = { "Content-Security-Policy": "connect-src 'self'" };
  await page.goto(host.url);
  await searchLargeFile(new App(page), page);
  await expect(page.getByText("Nothing was found.")).toBeVisible({ timeout: 90_000 });
  host.stop();
});
