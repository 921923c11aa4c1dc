// What the browser keeps between visits, and that it forgets all of it.
import { writeFileSync } from "node:fs";
import { open } from "../../lib/index.js";
import { erfOf, fileWith, folderWith, SAMPLE_PASSWORD, sampleBytes } from "../support/inputs.mjs";
import { expect, test, violations } from "./app.mjs";

const ring = await sampleBytes("lnt_ring.uti");

/** All records of all databases, as text. */
function stored(page) {
  return page.evaluate(async () => {
    const done = (request) =>
      new Promise((resolve) => Object.assign(request, { onsuccess: () => resolve(request.result) }));
    const all = { local: { ...localStorage } };
    for (const { name } of await indexedDB.databases()) {
      const database = await done(indexedDB.open(name));
      for (const store of database.objectStoreNames)
        all[`${name}/${store}`] = await done(database.transaction(store).objectStore(store).getAll());
      database.close();
    }
    return JSON.stringify(all, (_, value) => (value instanceof Map ? [...value.keys()] : value));
  });
}

async function reloadWith(page, count) {
  await expect.poll(() => stored(page)).toContain(`"count":${count}`);
  page.once("dialog", (dialog) => dialog.accept());
  await page.reload();
}

/** The browser's private storage stands in for a folder that the user would pick. */
function pickFolderOf(page, name, files) {
  return page.evaluate(
    async ([top, contents]) => {
      const root = await (await navigator.storage.getDirectory()).getDirectoryHandle(top, { create: true });
      for (const [path, text] of Object.entries(contents)) {
        let folder = root;
        const steps = path.split("/");
        for (const step of steps.slice(0, -1)) folder = await folder.getDirectoryHandle(step, { create: true });
        await new Response(text).body.pipeTo(
          await (await folder.getFileHandle(steps.at(-1), { create: true })).createWritable(),
        );
      }
      window.showDirectoryPicker = async () => root;
    },
    [name, files],
  );
}

test("changes of every kind outlive a reload, and come back only for the same content", async ({ app, page }) => {
  const entries = [
    ["ring.uti", ring],
    ["old.txt", "old"],
    ["gone.txt", "gone"],
  ];
  const path = fileWith("mod.erf", erfOf(entries));
  await app.open(path);
  await app.choose("ring.uti");
  await app.edit("Cost", "777");
  await page.getByLabel("Filter entries").fill("");
  await app.rightClick(app.entry("gone.txt"), "Remove");
  await expect(app.entry("gone.txt")).toHaveCount(0);
  await app.rightClick(app.entry("old.txt"), "Rename");
  await page.getByLabel("New name").fill("new.txt");
  await page.keyboard.press("Enter");
  await app.chooseFile(() => app.menu("More for these files", "Add files"), fileWith("added.txt", "added"));
  await reloadWith(page, 4);
  await expect(page.getByRole("region", { name: "Last time" })).toContainText("mod.erf had 4 unsaved changes");
  expect(await violations(page)).toEqual([]);

  await app.open(fileWith("mod.erf", erfOf(entries.with(1, ["old.txt", "OLD"]))));
  await app.choose("old.txt");
  await expect(app.button("Bring them back")).toHaveCount(0);
  await app.open(path);
  await app.button("Bring them back").click();
  await page.getByRole("button", { name: "Save into a copy of" }).click();
  const copy = await open(await app.download(() => app.button("Save archive").click()));
  expect(copy.entries().map(({ name }) => name)).toEqual(["added.txt", "new.txt", "ring.uti"]);
  expect([copy.entry("ring.uti").get("Cost").value, String(copy.entry("added.txt").bytes())]).toEqual(["777", "added"]);
  await expect.poll(() => stored(page)).not.toContain("mod.erf");
});

test("changes in an encrypted archive ask for its password again, which is never stored", async ({ app, page }) => {
  const path = fileWith("bonus.erf", await sampleBytes("lantern_bonus.erf"));
  await app.open(path);
  await app.entry("lnt_ring.uti").click();
  await app.unlock(SAMPLE_PASSWORD);
  await app.edit("Cost", "9");
  await reloadWith(page, 1);
  expect(await stored(page)).not.toContain(SAMPLE_PASSWORD);
  await app.open(path);
  await app.button("Bring them back").click();
  await app.unlock(SAMPLE_PASSWORD);
  await expect(app.button("Save changes (1)")).toBeVisible();
});

test("changes that were stored in version 1 are brought back", async ({ app, page }) => {
  await page.evaluate(async () => {
    const sha256 = (bytes) => crypto.subtle.digest("SHA-256", bytes);
    const hash = new Uint8Array(await sha256(await sha256(new TextEncoder().encode("before"))));
    const kept = {
      version: 1,
      id: "a",
      time: 1_798_502_400_000,
      name: "a.txt",
      size: 6,
      digest: Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join(""),
      count: 2,
      steps: [{ op: "rewrite", path: [], name: "", size: 9 }],
      bytes: new TextEncoder().encode("afterward"),
    };
    const opening = indexedDB.open("erfscope-work", 1);
    await new Promise((onsuccess) => Object.assign(opening, { onsuccess }));
    const writing = opening.result.transaction("changes", "readwrite").objectStore("changes").put(kept);
    await new Promise((onsuccess) => Object.assign(writing, { onsuccess }));
  });
  await app.open({ name: "a.txt", buffer: Buffer.from("before") });
  await app.button("Bring them back").click();
  await expect(app.shown).toContainText("afterward");
});

test("an install is chosen once, its verdict warns of hidden names, and one button forgets it all", async ({
  app,
  page,
}) => {
  await pickFolderOf(page, "Dragon Age", {
    "Settings/AddIns.xml": "<AddInsList/>",
    "packages/core/override/a.nss": "",
  });
  await page.getByRole("button", { name: "Check my install" }).click();
  expect(await violations(page)).toEqual([]);
  await app.button("Choose the folder in Documents…").click();
  await app.button("Done").click();
  await expect(app.shown).toContainText("the browser may have hidden files and folders whose names have a ~");
  await app.button("Switch between light and dark").click();
  await expect.poll(() => stored(page)).toContain('"documents"');

  await page.reload();
  await expect(page.getByRole("region", { name: "Last time" })).toContainText("Dragon Ageyour install");
  await page.getByRole("button", { name: "Check my install" }).click();
  await expect(app.shown).toContainText("1 mod");
  await app.menu("Menu", "Forget everything");
  await page.getByRole("dialog").getByRole("button", { name: "Forget everything" }).click();
  await expect.poll(() => stored(page)).toBe('{"local":{}}');
});

test("a folder opens again with one click", async ({ app, page }) => {
  await pickFolderOf(page, "My mod", { "a.txt": "first", "b.txt": "second" });
  await app.menu("Open folder", "A mod or documents folder");
  await expect.poll(() => stored(page)).toContain('"halves"');
  await page.reload();
  await app.button("My mod").click();
  await expect(app.entry("b.txt")).toBeVisible();
});

test("a large folder's index is stored, and an archive that has changed is read anew", async ({ app, page }) => {
  const archives = Array.from({ length: 150 }, (_, index) => [
    `${index}.erf`,
    erfOf([[`in${index}.txt`, "private words"]]),
  ]);
  const folder = folderWith(Object.fromEntries(archives));
  await app.openFolder(folder);
  await expect.poll(() => stored(page)).toContain("149.erf");

  writeFileSync(`${folder}/7.erf`, erfOf([["changed.txt", "other"]]));
  await page.reload();
  await expect.poll(() => page.workers().length).toBe(1);
  await page.workers()[0].evaluate(() => {
    const { arrayBuffer } = Blob.prototype;
    self.reads = 0;
    Blob.prototype.arrayBuffer = function count() {
      self.reads++;
      return arrayBuffer.call(this);
    };
  });
  await app.openFolder(folder);
  await expect(page.getByRole("contentinfo")).toContainText("150 archives");
  expect(await page.workers()[0].evaluate(() => self.reads)).toBe(1);
  await app.choose("changed.txt");
  await app.choose("in149.txt");
  await expect(app.shown).toContainText("private words");
  await app.menu("Menu", "Forget everything");
  await page.getByRole("dialog").getByRole("button", { name: "Forget everything" }).click();
  await expect.poll(() => stored(page)).not.toContain("149.erf");
});
