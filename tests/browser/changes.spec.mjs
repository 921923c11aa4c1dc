// Pending changes meet the rest of the page: nothing that was changed is lost, and nothing else goes out.
import { open } from "../../lib/index.js";
import { zip } from "../support/archives.mjs";
import { erfOf, fileWith, SAMPLE_PASSWORD, sampleBytes } from "../support/inputs.mjs";
import { expect, test } from "./app.mjs";

const ring = await sampleBytes("lnt_ring.uti");
const locked = { name: "bonus.erf", buffer: await sampleBytes("lantern_bonus.erf") };

const saveArchive = (app) => app.download(() => app.button("Save archive").click());
const namesIn = (archive) => archive.entries().map(({ name }) => name);

test("an edit in a nested archive is in the copy of the DAZIP, which keeps its folders", async ({ app, page }) => {
  const files = { "Contents/data/items.erf": erfOf([["ring.uti", ring]]), "Contents/readme.txt": "read me" };
  await app.open({ name: "mod.dazip", buffer: zip(files) });
  await app.entry("items.erf").click();
  await app.button("Show its files").click();
  await app.choose("ring.uti");
  await app.edit("Cost", "5");
  await app.button("Save changes (1)").click();
  await page.getByRole("button", { name: "Save into a copy of mod.dazip" }).click();
  const saved = await saveArchive(app);
  const archive = await open(saved);
  expect([saved.name, archive.info().format, namesIn(archive)]).toEqual(["mod.dazip", "ZIP", Object.keys(files)]);
  expect(archive.entry("Contents/data/items.erf/ring.uti").get("Cost").value).toBe("5");
});

test("a new archive starts empty, whether the last was cancelled or saved", async ({ app, page }) => {
  const start = async (name) => {
    await app.menu("Menu", "New archive");
    await app.chooseFile(() => app.button("Add files…").click(), fileWith(name, name));
    await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText([`Add ${name}`]);
  };
  await start("private.txt");
  await app.button("Cancel").click();
  for (const name of ["first.txt", "second.txt"]) {
    await start(name);
    expect(namesIn(await open(await saveArchive(app)))).toEqual([name]);
  }
});

test("another format does not drop the password unasked", async ({ app, page }) => {
  await app.open(locked);
  await app.entry("lnt_ring.uti").click();
  await app.unlock(SAMPLE_PASSWORD);
  await app.menu("More for these files", "Save a copy");
  await page.getByLabel("Format").selectOption("erf20");
  await app.button("Save archive").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("cannot have that password");
  await page.getByLabel("Encryption").selectOption("none");
  expect((await open(await saveArchive(app))).entry("lnt_ring.uti").bytes()).toEqual(ring);
});

test("packing from a locked archive asks for its password", async ({ app }) => {
  await app.open(locked);
  await app.menu("More for these files", "Pack those shown");
  await app.unlock(SAMPLE_PASSWORD);
  expect((await open(await saveArchive(app))).entry("lnt_ring.uti").bytes()).toEqual(ring);
});

test("a replaced entry is edited, and packed with those shown as it is now", async ({ app }) => {
  await app.open({ name: "few.erf", buffer: erfOf([["a.uti", "not an item"]]) });
  await app.entry("a.uti").click();
  await app.chooseFile(() => app.menu("More for these files", "Replace with a file"), fileWith("new.uti", ring));
  await app.edit("Cost", "9");
  await expect(app.button("Save changes (2)")).toBeVisible();
  await app.menu("More for these files", "Pack those shown");
  expect((await open(await saveArchive(app))).entry("a.uti").get("Cost").value).toBe("9");
});

test("an undo after a save is unsaved, and closing another file keeps the redo", async ({ app }) => {
  await app.open({ name: "other.erf", buffer: erfOf([["a.txt", ""]]) });
  await app.open({ name: "ring.uti", buffer: ring });
  await app.edit("Cost", "1");
  await app.edit("Tag", "second change");
  await app.button("Save changes (2)").click();
  await app.download(() => app.button("Save as a loose file").click());
  await app.button("Undo").click();
  await expect(app.button("Save changes (1)")).toBeVisible();
  await app.close("other.erf");
  await app.button("Redo").click();
  await expect(app.button("Save changes")).toBeVisible();
});
