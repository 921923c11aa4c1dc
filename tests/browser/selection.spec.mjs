// The selection, the focus and the filter stay where the user has put them.
import { gda } from "../support/gff4.mjs";
import { erfOf, fileWith, folderWith, SAMPLE_PASSWORD, sampleBytes } from "../support/inputs.mjs";
import { expect, test } from "./app.mjs";

const ring = await sampleBytes("lnt_ring.uti");
const selectedField = (app) => app.fields.getByRole("row", { selected: true });
const selectedCell = (page) => page.getByRole("grid", { name: "Table" }).getByRole("gridcell", { selected: true });
const hits = (page) => page.getByRole("listbox", { name: "Matches" }).getByRole("option");
const woods = () =>
  gda({ ID: "int32", Label: "string" }, [
    [1, "oak"],
    [2, "ash"],
    [3, "yew"],
  ]);

async function search(app, text) {
  await app.tab("Search");
  await app.page.getByLabel("Text or number to find").fill(text);
  await app.page.keyboard.press("Enter");
}

test("keys that come quicker than the tree leave the selection and the detail bar on one field", async ({
  app,
  page,
}) => {
  await app.open({
    name: "long.xml",
    buffer: Buffer.from(`<list>${'<item first="1" second="2"/>'.repeat(5000)}</list>`),
  });
  await app.field("list").click();
  await app.fields.evaluate((tree) => {
    for (const key of ["ArrowRight", "ArrowDown", "ArrowRight", "ArrowDown", "ArrowDown"])
      tree.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, cancelable: true }));
  });
  await expect(selectedField(app)).toContainText("@second");
  await expect(page.getByRole("region", { name: "Selected field" })).toContainText("@second");
});

test("a cell stays selected through sorting, through an edit that moves its row, and through undo", async ({
  app,
  page,
}) => {
  await app.open({ name: "woods.gda", buffer: woods() });
  await page.getByRole("gridcell", { name: "ash" }).click();
  await page.getByRole("button", { name: "Label", exact: true }).click();
  await expect(page.getByRole("row").filter({ has: page.getByRole("gridcell", { selected: true }) })).toHaveAttribute(
    "aria-rowindex",
    "2",
  );
  await selectedCell(page).dblclick();
  await page.getByLabel("New value").fill("pine");
  await page.keyboard.press("Enter");
  await expect(selectedCell(page)).toHaveText("pine");
  await page.keyboard.press("Control+z");
  await expect(selectedCell(page)).toHaveText("ash");
});

test("a hit lands on its field in a save, a BRF and a filtered table, and follows an edit", async ({ app, page }) => {
  await app.openSample();
  for (const [text, file] of [
    ["Wren", "Ashmere.das "],
    ["lnt_planks", "lnt_props.brf"],
  ]) {
    await search(app, text);
    await hits(page).filter({ hasText: file }).first().click();
    await expect(selectedField(app)).toContainText(text);
  }
  await expect(hits(page).first()).toContainText("lantern_of_ashmere.dazip/Extras");

  await app.open({ name: "woods.gda", buffer: woods() });
  await page.getByLabel("Filter rows").fill("oak");
  await search(app, "yew");
  await hits(page).click();
  await expect(selectedCell(page)).toHaveText("yew");
  await selectedCell(page).dblclick();
  await page.getByLabel("New value").fill("elm");
  await page.keyboard.press("Enter");
  await expect(page.getByText("Nothing was found.")).toBeVisible();
});

test("sorting keeps the selected files, and Back the filter", async ({ app, page }) => {
  const inner = erfOf([["x.txt", ""]]);
  await app.open(
    fileWith(
      "mod.erf",
      erfOf([
        ["a.mmh", "long long"],
        ["b.mtx", "s"],
        ["c.txt", "mid"],
        ["inner.erf", inner],
      ]),
    ),
  );
  await app.entry("a.mmh").click();
  await app.entry("b.mtx").click({ modifiers: ["Control"] });
  await app.button("Size").click();
  await expect(app.entries.getByRole("row", { selected: true })).toHaveText([/b\.mtxLight probe/, /a\.mmh/]);
  await page.getByLabel("Filter entries").fill("*.mtx *.erf");
  await expect(page.getByText("2 of 4 files")).toBeVisible();
  await app.entry("inner.erf").dblclick();
  await expect(app.entry("x.txt")).toBeVisible();
  await page.goBack();
  await expect(page.getByLabel("Filter entries")).toHaveValue("*.mtx *.erf");
});

test("the focus stays on the page after opening, unlocking and following a summary's link", async ({ app, page }) => {
  const focus = () => page.evaluate(() => document.activeElement.getAttribute("aria-label"));
  await app.chooseFile(
    () => app.button("Choose files").click(),
    fileWith("bonus.erf", await sampleBytes("lantern_bonus.erf")),
  );
  await expect.poll(focus).toBe("Entries");
  await app.entry("readme.txt").click();
  await page.getByLabel("Password").fill(SAMPLE_PASSWORD);
  await page.keyboard.press("Enter");
  await expect.poll(focus).toBe("Text");
  await app.open({ name: "a.das", buffer: await sampleBytes("Ashmere.das") });
  await app.tab("Summary");
  await page.getByTitle("Show this field").first().press("Enter");
  await expect.poll(focus).toBe("Fields");
});

test("an offset that is none is refused, and a talk string is copied as its id", async ({ app, page }) => {
  await app.open({ name: "lantern.uti", buffer: await sampleBytes("lnt_lantern.uti") });
  await app.tab("Fields");
  await app.field("LocalizedName").click();
  await page.keyboard.press("Control+c");
  expect(await app.copied()).toBe("730100003");
  await app.tab("Hex");
  for (const [typed, refusal] of [
    ["2B4", "The last byte is at 0x2B3."],
    ["1.5", "Type an offset in hex"],
  ]) {
    await page.getByLabel("Go to offset").fill(typed);
    await expect(page.getByRole("alert")).toContainText(refusal);
  }
});

test("while an entry is being read, the one before cannot be extracted in its place", async ({ app, page }) => {
  await app.open(
    fileWith(
      "mod.erf",
      erfOf([
        ["a.txt", "first"],
        ["ring.uti", ring],
      ]),
    ),
  );
  await app.entry("a.txt").click();
  await expect(app.shown).toContainText("first");
  await page.workers()[0].evaluate(() => void Object.assign(self, { postMessage() {} }));
  await app.entry("ring.uti").click();
  await expect(page.locator(".viewer-heading .actions")).toHaveAttribute("inert");
});

test("a name is checked as it is typed, and a new archive takes a folder", async ({ app, page }) => {
  await app.open(fileWith("mod.erf", erfOf([["a.txt", ""]])));
  await app.rightClick(app.entry("a.txt"), "Rename");
  await page.getByLabel("New name").fill(`${"x".repeat(40)}.txt`);
  await expect(page.getByRole("alert")).toContainText("at most 32 characters");
  await app.button("Rename").click();
  await app.button("Cancel").click();
  await expect(app.entry("a.txt")).toBeVisible();
  await app.menu("Menu", "New archive");
  await app.chooseFile(() => app.button("Add a folder…").click(), folderWith({ "deep/one.txt": "1" }));
  await expect(page.getByRole("dialog").getByRole("listitem")).toHaveText(["Add one.txt"]);
});
