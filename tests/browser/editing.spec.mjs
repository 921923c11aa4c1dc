import { open } from "../../lib/index.js";
import { erfOf, fileWith, SAMPLE_PASSWORD, sampleBytes } from "../support/inputs.mjs";
import { expect, test } from "./app.mjs";

test("an item's cost is changed inside an encrypted archive, and is in the saved copy", async ({ app, page }) => {
  await app.open({ name: "bonus.erf", buffer: await sampleBytes("lantern_bonus.erf") });
  await app.entry("lnt_ring.uti").click();
  await app.unlock(SAMPLE_PASSWORD);
  await app.edit("Cost", "2147483648");
  await expect(page.getByRole("alert")).toContainText("not a whole number from -2147483648 to 2147483647");
  await page.getByLabel("New value").fill("4321");
  await page.keyboard.press("Enter");
  await expect(app.field("Cost").getByRole("img", { name: "changed" })).toBeVisible();

  await app.button("Save changes (1)").click();
  await expect(page.getByRole("dialog")).toContainText("Cost 500 → 4321");
  await page.getByRole("button", { name: "Save into a copy of bonus.erf" }).click();
  await expect(page.getByRole("dialog")).toContainText("weak protection");
  const saved = await app.download(() => app.button("Save archive").click());

  const archive = await open(saved, { password: SAMPLE_PASSWORD });
  expect(archive.info().facts).toMatchObject({
    encryption: "Blowfish",
    compression: "BioWare deflate",
    "module id": "123",
  });
  expect(archive.entry("lnt_ring.uti").get("Cost").value).toBe("4321");
  expect(archive.entry("readme.txt").bytes()).toEqual(await sampleBytes("readme.txt"));
  await expect(app.button("Save changes")).toBeVisible();
});

test("edits are undone and redone, and unsaved ones hold the tab open", async ({ app, page }) => {
  await app.open({ name: "ring.uti", buffer: await sampleBytes("lnt_ring.uti") });
  await app.edit("Tag", "a longer tag");
  await expect(app.field("Tag")).toContainText("a longer tag");
  await page.keyboard.press("Control+z");
  await expect(app.field("Tag")).toContainText("lnt_ring");
  await page.keyboard.press("Control+y");
  await expect(app.field("Tag")).toContainText("a longer tag");

  const [warning] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  expect(warning.type()).toBe("beforeunload");
  await warning.dismiss();
  // A key that is sent while the browser's prompt is still closing may never reach the page.
  await page.evaluate(() => addEventListener("keydown", () => (window.hasKeys = true), { capture: true }));
  await expect.poll(() => page.keyboard.press("Shift").then(() => page.evaluate(() => window.hasKeys))).toBe(true);
  await page.keyboard.press("Control+s");
  const saved = await app.download(() => app.button("Save as a loose file").click());
  expect([saved.name, (await open(saved)).get("Tag").value]).toEqual(["ring.uti", "a longer tag"]);
});

test("entries are added, replaced, renamed and removed in a copy", async ({ app, page }) => {
  await app.open({
    name: "few.erf",
    buffer: erfOf([
      ["a.txt", "1"],
      ["b.txt", "2"],
      ["c.txt", "3"],
    ]),
  });
  const more = (item) => app.menu("More for these files", item);
  await app.entry("a.txt").click();
  await more("Remove");
  await expect(app.entry("a.txt")).toHaveCount(0);
  await app.entry("b.txt").click();
  await more("Rename");
  await page.getByLabel("New name").fill("C.TXT");
  await app.button("Rename").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(/c\.txt/i);
  await page.getByLabel("New name").fill("e.txt");
  await app.button("Rename").click();
  await expect(app.entry("e.txt")).toBeVisible();
  await app.entry("c.txt").click();
  await app.chooseFile(() => more("Replace with a file"), fileWith("other.dat", "three"));
  await expect(app.shown).toContainText("three");
  await app.chooseFile(() => more("Add files"), fileWith("d.txt", "the fourth"));
  await app.entry("d.txt").click();
  await expect(app.shown).toContainText("the fourth");
  await more("Save a copy");
  await app.button("Do not Rename b.txt to e.txt").click();
  await expect(page.getByRole("dialog")).not.toContainText("e.txt");
  const archive = await open(await app.download(() => app.button("Save archive").click()));
  expect(archive.entries().map(({ name }) => `${name}=${archive.entry(name).bytes()}`)).toEqual([
    "b.txt=2",
    "c.txt=three",
    "d.txt=the fourth",
  ]);
});

test("a new archive is packed with a generated password", async ({ app, page }) => {
  await app.menu("Menu", "New archive");
  await expect(page.getByRole("dialog")).toBeVisible();
  await app.drop(fileWith("note.txt", "hello"));
  await expect(page.getByRole("dialog")).toContainText("Add note.txt");
  await page.getByLabel("Format").selectOption("erf22");
  await page.getByLabel("Compress the files").check();
  await page.getByLabel("Encryption").selectOption("new");
  await app.button("Generate").click();
  const password = await page.getByLabel("Password", { exact: true }).inputValue();
  const saved = await app.download(() => app.button("Save archive").click());
  expect(String((await open(saved, { password })).entry("note.txt").bytes())).toBe("hello");
  await expect(open(saved, { password: "1" })).rejects.toThrow("wrong password");
});
