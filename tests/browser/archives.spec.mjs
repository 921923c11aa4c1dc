import { appendFileSync, readFileSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { open } from "../../lib/index.js";
import { erfOf, fileWith, hasSamples, SAMPLE, SAMPLE_PASSWORD, sampleBytes, samples } from "../support/inputs.mjs";
import { expect, test, withoutPickers } from "./app.mjs";

const few = erfOf([
  ["b.txt", "bee"],
  ["a.uti", "not an item"],
  ["C.txt", "sea side"],
]);

async function contentsOf(zip) {
  const archive = await open({ name: "x.zip", bytes: zip });
  return Object.fromEntries(archive.entries().map(({ name }) => [name, String(archive.entry(name).bytes())]));
}

test("an encrypted archive is dropped, unlocked, read and extracted", async ({ app, page }) => {
  await app.drop(fileWith("bonus.erf", await sampleBytes("lantern_bonus.erf")));
  await app.entry("lnt_ring.uti").click();
  await expect(page.getByText("archives that you own or have permission to open")).toBeVisible();
  await app.unlock("12345");
  await expect(page.getByRole("alert")).toHaveText("Wrong password.");
  await app.unlock(` ${SAMPLE_PASSWORD} `);

  await app.tab("Fields");
  await page.getByLabel("Find a name or value").fill("propertyid");
  await expect(app.fields.getByRole("row", { selected: true })).toContainText("1004");
  await expect(page.locator(".hex-digits .lit")).toHaveText(["EC", "03", "00", "00"]);

  const { name, bytes } = await app.download(() => app.button("Extract").click());
  expect(name).toBe("lnt_ring.uti");
  expect(bytes).toEqual(await sampleBytes("lnt_ring.uti"));
});

test("a real save shows its party's money", async ({ app, page }) => {
  test.skip(!hasSamples, "no samples folder");
  await app.open(join(samples, "dragon-age/saves/Lia-Slot_36/Lothering.das"));
  await app.tab("Fields");
  await page.getByLabel("Find a name or value").fill("36979");
  // The hero has it as a statistic too.
  await expect(page.getByText(/^1 of \d$/)).toBeVisible();
  await app.button("Previous match").click();
  await expect(app.fields.getByRole("row", { selected: true })).toContainText(/SAVEGAME_MONEY.*36979/);
  await app.menu("Copy", "Copy path");
  expect(await app.copied()).toBe("16003/16212");
});

test("a byte selects its field, and the tree works from the keyboard", async ({ app, page }) => {
  await app.open({ name: "ring.uti", buffer: await sampleBytes("lnt_ring.uti") });
  await app.tab("Fields");
  const selected = app.fields.getByRole("row", { selected: true });
  await page.locator('.hex-digits [data-offset="184"]').click();
  await expect(selected).toHaveCount(1);
  await app.field("Tag").click();
  for (const [key, text] of [
    ["ArrowDown", "LocalizedName"],
    ["ArrowRight", "LocalizedName"],
    ["End", "VarTable"],
    ["Home", "TemplateResRef"],
  ]) {
    await page.keyboard.press(key);
    await expect(selected).toContainText(text);
  }
  await expect(app.field("German")).toContainText("Ring des Moores");
  await page.keyboard.press("Control+c");
  expect(await app.copied()).toBe("lnt_ring");
  await app.button("Expand all").click();
  await expect(app.field("PropertyPower")).toBeVisible();
  const { name, bytes } = await app.download(() => app.menu("Export", "Fields as JSON"));
  expect([name, JSON.parse(bytes).format]).toEqual(["ring.uti.json", "GFF V3.2"]);
});

test("entries are sorted, filtered and selected, and Back and Forward work", async ({ app, page }) => {
  await app.open({ name: "few.erf", buffer: few });
  const names = app.entries.locator(".entry-name[role=gridcell]");
  await expect(names).toHaveText(["a.uti", "b.txt", "C.txt"]);
  await app.button("Size").click();
  await expect(names).toHaveText(["b.txt", "C.txt", "a.uti"]);
  await page.keyboard.press("/");
  await page.keyboard.type("*.TXT");
  await expect(names).toHaveText(["b.txt", "C.txt"]);
  await app.entry("b.txt").click();
  await expect(app.shown).toContainText("bee");
  await app.entry("C.txt").click();
  await expect(app.shown).toContainText("sea side");
  await page.goBack();
  await expect(app.shown).toContainText("bee");
  await page.goForward();
  await expect(app.entry("C.txt")).toHaveAttribute("aria-selected", "true");
  await app.entry("b.txt").click({ modifiers: ["Control"] });
  await app.menu("More for these files", "Copy listing as Markdown");
  expect(await app.copied()).toContain("| `b.txt` | Text | 3 |");
});

test("an archive inside an archive opens in place", async ({ app, page }) => {
  await app.open(SAMPLE);
  await app.entry("lantern.erf").dblclick();
  await expect(page.getByRole("contentinfo")).toContainText("ERF V2.0");
  await app.choose("lnt_sword.uti");
  await expect(app.shown).toContainText("80 copper");
});

test("a hundred thousand entries are listed, scrolled and filtered", async ({ app, page }) => {
  await app.open(
    fileWith("many.erf", erfOf(Array.from({ length: 100_000 }, (_, index) => [`res${index}.txt`, `text ${index}`]))),
  );
  await expect(app.entries).toHaveAttribute("aria-rowcount", "100001");
  expect(await app.entries.getByRole("row").count()).toBeLessThan(80);
  await app.entries.press("End");
  await expect(app.shown).toContainText("text 99999");
  await page.getByLabel("Filter entries").fill("res4242");
  await expect(page.getByText("11 of 100,000 files")).toBeVisible();
});

test("an entry at the far end of a 4 GB archive opens", async ({ app }) => {
  const FAR = 4_200_000_000;
  const head = erfOf([["far.txt", "far away"]]);
  head.writeUInt32LE(FAR, 32 + 64);
  const path = fileWith("far.erf", head);
  truncateSync(path, FAR);
  appendFileSync(path, "far away");
  await app.open(path);
  await app.entry("far.txt").click();
  await expect(app.shown).toContainText("far away");
});

test("without a picker, a selection comes as one ZIP, spooled and then cleared away", async ({ app, page }) => {
  await withoutPickers(page);
  await app.open({ name: "few.erf", buffer: few });
  await app.entry("b.txt").click();
  await app.entry("C.txt").click({ modifiers: ["Shift"] });
  const { name, bytes } = await app.download(() => app.menu("Extract all", "The 2 selected as a ZIP"));
  expect([name, await contentsOf(bytes)]).toEqual(["few-extracted.zip", { "b.txt": "bee", "C.txt": "sea side" }]);
  const spools = () =>
    page.evaluate(async () => (await Array.fromAsync((await navigator.storage.getDirectory()).keys())).length);
  expect(await spools()).toBe(1);
  await page.reload();
  await expect.poll(spools).toBe(0);
});

test("extracting to a folder asks before it replaces a file", async ({ app, page }) => {
  // The browser's private storage stands in for the folder that the user would pick.
  const read = (name) =>
    page.evaluate(
      async (file) => (await (await (await window.showDirectoryPicker()).getFileHandle(file)).getFile()).text(),
      name,
    );
  await page.evaluate(async () => {
    const folder = await (await navigator.storage.getDirectory()).getDirectoryHandle("out", { create: true });
    window.showDirectoryPicker = async () => folder;
    await new Response("mine").body.pipeTo(
      await (await folder.getFileHandle("b.txt", { create: true })).createWritable(),
    );
  });
  await app.open({ name: "few.erf", buffer: few });
  await app.menu("Extract all", "Everything to a folder");
  await expect(page.getByRole("dialog", { name: "Replace 1 file?" })).toContainText("b.txt");
  await page.getByRole("dialog").getByRole("button", { name: "Cancel" }).click();
  expect(await read("b.txt")).toBe("mine");
  await app.menu("Extract all", "Everything to a folder");
  await app.button("Replace").click();
  await expect(page.getByText("Extracted 3 files.")).toBeVisible();
  expect([await read("b.txt"), await read("C.txt")]).toEqual(["bee", "sea side"]);
});

test("bad files say what they are, and the page stays usable", async ({ app, page }) => {
  for (const [name, buffer, message] of [
    ["empty.erf", Buffer.alloc(0), "it is empty"],
    ["cut.erf", few.subarray(0, 100), "run past the end of the file (100 bytes)"],
    ["other.erf", Buffer.from("Rar!\x1a\x07\x00"), "RAR: it is damaged or cut short"],
  ]) {
    await app.open({ name, buffer });
    await expect(app.shown.getByRole("alert")).toContainText(message);
  }
  const markup = "<img src=x onerror=alert(1)>.txt";
  await app.open({
    name: "odd.erf",
    buffer: erfOf([
      [markup, "safe"],
      ["lost.txt", "gone"],
    ]).subarray(0, -2),
  });
  await expect(app.entry("lost.txt").getByRole("img", { name: /past the end/ })).toBeVisible();
  await app.entry(markup).click();
  await expect(app.shown).toContainText("safe");
  await expect(page.locator("img[src=x]")).toHaveCount(0);
});

test("malformed XML shows its text with the place of the fault", async ({ app }) => {
  await app.open({ name: "a.xml", buffer: Buffer.from("\uFEFF<a>\r\n<b></a>", "utf16le") });
  await expect(app.shown.getByRole("alert")).toContainText("line 2, column 6");
  await expect(app.shown).toContainText("<b></a>");
});

test("the user's file is never changed", async ({ app }) => {
  const path = fileWith("ring.uti", await sampleBytes("lnt_ring.uti"));
  await app.open(path);
  await app.edit("Cost", "1");
  await expect(app.field("Cost")).toContainText(/int321$/);
  expect(readFileSync(path)).toEqual(await sampleBytes("lnt_ring.uti"));
});
