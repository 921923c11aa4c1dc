// What can go wrong around the page. Each ends with a true message and a page that works.
import { rmSync, truncateSync, writeFileSync } from "node:fs";
import { erfOf, fileWith, folderWith, SAMPLE_PASSWORD, sampleBytes } from "../support/inputs.mjs";
import { expect, holdRequests, test, withoutPickers } from "./app.mjs";

const few = erfOf([
  ["a.txt", "first"],
  ["b.txt", "second"],
]);

/** An archive whose one entry is a gigabyte of hole, which takes a while to extract and no room to store. */
function slowArchive() {
  const head = erfOf([["hole.dat", ""]]);
  head.writeUInt32LE(1 << 30, 32 + 68);
  const path = fileWith("slow.erf", head);
  truncateSync(path, head.length + (1 << 30));
  return path;
}

const kill = (worker) => worker.evaluate(() => self.close());

async function expectItWorks(app) {
  await app.open({ name: "after.txt", buffer: Buffer.from("still working") });
  await expect(app.shown).toContainText("still working");
}

test("a dead worker is replaced unseen, with the password and the edits", async ({ app, page }) => {
  await app.open({ name: "bonus.erf", buffer: await sampleBytes("lantern_bonus.erf") });
  await app.entry("lnt_ring.uti").click();
  await app.unlock(SAMPLE_PASSWORD);
  await app.edit("Cost", "777");
  await expect(app.field("Cost")).toContainText("777");
  await kill(page.workers()[0]);
  await app.entry("readme.txt").click();
  await expect(app.shown).toContainText("You have unlocked");
  await app.entry("lnt_ring.uti").click();
  await expect(app.field("Cost")).toContainText("777");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a worker that dies in the middle of a job is reported", async ({ app, page }) => {
  await withoutPickers(page);
  await app.open(slowArchive());
  const [worker] = await Promise.all([page.waitForEvent("worker"), app.menu("Extract all", "Everything as a ZIP")]);
  await expect(page.getByRole("progressbar", { name: "Extracting" })).toHaveAttribute("value");
  await kill(worker);
  await expect(page.getByRole("alert")).toContainText("The background worker stopped");
  await expectItWorks(app);
});

test("a cancelled job is followed at once by another", async ({ app, page }) => {
  await withoutPickers(page);
  await app.open(slowArchive());
  await app.menu("Extract all", "Everything as a ZIP");
  await app.open({ name: "few.erf", buffer: few });
  await expect(app.entry("b.txt")).toBeVisible();
  await app.button("Cancel").click();
  const { name, bytes } = await app.download(() => app.menu("Extract all", "Everything as a ZIP"));
  expect([name, bytes.includes("second")]).toEqual(["few-extracted.zip", true]);
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("a cancelled export downloads nothing, and the next one has the edits", async ({ app, page }) => {
  const downloads = [];
  page.on("download", (download) => downloads.push(download.suggestedFilename()));
  await app.open({ name: "ring.uti", buffer: await sampleBytes("lnt_ring.uti") });
  await app.edit("Tag", "edited tag");
  await expect(app.button("Save changes (1)")).toBeVisible();
  // To the page, a worker that does not answer is one that is still at work.
  await page.workers()[0].evaluate(() => void Object.assign(self, { postMessage() {} }));
  await app.menu("Export", "Fields as XML");
  await app.button("Cancel").click();
  await expect(page.getByRole("progressbar")).toHaveCount(0);
  const { bytes } = await app.download(() => app.menu("Export", "Fields as JSON"));
  expect([downloads, bytes.includes("edited tag")]).toEqual([["ring.uti.json"], true]);
});

test("closing a file leaves another file's job running", async ({ app, page }) => {
  await withoutPickers(page);
  await app.open({ name: "other.erf", buffer: erfOf([["c.txt", ""]]) });
  await app.open({ name: "few.erf", buffer: few });
  await expect(app.entry("b.txt")).toBeVisible();
  // The job waits for the place where it writes.
  await page.evaluate(() => {
    const folder = navigator.storage.getDirectory();
    const released = new Promise((resolve) => Object.assign(window, { release: resolve }));
    navigator.storage.getDirectory = () => released.then(() => folder);
  });
  const release = () => page.evaluate(() => window.release());
  await app.menu("Extract all", "Everything as a ZIP");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.close("other.erf");
  await expect(page.getByRole("progressbar")).toBeVisible();
  expect((await app.download(release)).bytes.includes("second")).toBe(true);
});

test("a file dropped while the engine is loading waits for it", async ({ app, page }) => {
  const release = await holdRequests(page, /\.wasm$/);
  await page.reload({ waitUntil: "domcontentloaded" });
  await expect(app.button("Try a sample")).toBeVisible();
  await app.drop(fileWith("early.txt", "came early"));
  await expect(page.getByRole("progressbar")).toBeVisible();
  release();
  await expect(app.shown).toContainText("came early");
});

for (const [fate, change] of [
  ["changed", (path) => writeFileSync(path, erfOf([["other.txt", "longer than it was"]]))],
  ["deleted", (path) => rmSync(path)],
]) {
  test(`a file that is ${fate} after it was opened says so`, async ({ app, page }) => {
    await withoutPickers(page);
    const path = fileWith("few.erf", few);
    await app.open(path);
    await expect(app.entry("b.txt")).toBeVisible();
    change(path);
    await app.entry("b.txt").click();
    await expect(app.shown.getByRole("alert")).toContainText(/entry 1 \(b\.txt\): the file was changed.*Open it again/);
    await app.menu("Extract all", "Everything as a ZIP");
    await expect(page.getByRole("region", { name: "Messages" }).getByRole("alert")).toContainText("Open it again");
    await expectItWorks(app);
  });
}

test("with storage refused, settings last for the tab and downloads still come", async ({ app, page }) => {
  await page.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Refused", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
    Object.defineProperty(window, "indexedDB", { get: refuse });
    navigator.storage.getDirectory = refuse;
  });
  await page.reload();
  await withoutPickers(page);
  await app.button("Switch between light and dark").click();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await app.open({ name: "few.erf", buffer: few });
  expect((await app.download(() => app.menu("Extract all", "Everything as a ZIP"))).bytes.includes("second")).toBe(
    true,
  );
});

test("with storage full, an extraction says so", async ({ app, page, site }) => {
  const browser = await page.context().newCDPSession(page);
  await browser.send("Storage.overrideQuotaForOrigin", { origin: new URL(site).origin, quotaSize: 1e6 });
  await withoutPickers(page);
  await app.open(slowArchive());
  await app.menu("Extract all", "Everything as a ZIP");
  await expect(page.getByRole("alert")).toContainText("storage may be full");
  await expectItWorks(app);
});

test("a file dropped while a folder is loading is shown, and both are open", async ({ app, page }) => {
  const archive = erfOf(Array.from({ length: 500 }, (_, index) => [`${index}.txt`, ""]));
  await app.drop(folderWith(Object.fromEntries(Array.from({ length: 200 }, (_, index) => [`${index}.erf`, archive]))));
  await app.drop(fileWith("second.txt", "dropped later"));
  await expect(page.getByRole("contentinfo")).toContainText("201 files · 200 archives");
  await expect(app.shown).toContainText("dropped later");
  await expect(page.getByText("100,001 files")).toBeVisible();
});
