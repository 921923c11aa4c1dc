// Tabs, menus, the palette, the tree's aids, and the start page.
import { join } from "node:path";
import { erfOf, fileWith, hasSamples, sampleBytes, samples } from "../support/inputs.mjs";
import { largeGda } from "../support/large-tables.mjs";
import { expect, test, violations } from "./app.mjs";

const ring = await sampleBytes("lnt_ring.uti");
const mixed = () =>
  fileWith(
    "mod.erf",
    erfOf([
      ["ring.uti", ring],
      ["rows.gda", largeGda(500, 3)],
      ["a.txt", "first"],
      ["b.txt", "second"],
    ]),
  );
const openTabs = (page) => page.getByRole("tablist", { name: "Open tabs" }).getByRole("tab");
const selectedField = (app) => app.fields.getByRole("row", { selected: true });

test("a tab keeps its view, scroll, filter and selection, and a quick look leaves none", async ({ app, page }) => {
  await app.open(mixed());
  await app.entry("a.txt").click();
  await app.entry("rows.gda").click();
  await expect(openTabs(page)).toHaveCount(0);
  const table = page.getByRole("grid", { name: "Table" });
  await page.getByLabel("Filter rows").fill("item_1");
  await expect(page.getByText(/of 500 rows/)).toBeVisible();
  await table.getByRole("gridcell").first().click();
  await table.evaluate((list) => list.scrollTo(0, 1200));
  await expect(table.getByRole("gridcell", { selected: true })).toHaveCount(0);

  await app.entry("ring.uti").click();
  await app.tab("Fields");
  await app.field("Cost").click();
  await app.entry("b.txt").click();
  await expect(openTabs(page)).toHaveText(["rows.gda", "ring.uti", "b.txt"]);
  expect(await violations(page)).toEqual([]);
  await openTabs(page).first().click();
  await expect(page.getByLabel("Filter rows")).toHaveValue("item_1");
  await expect.poll(() => table.evaluate((list) => list.scrollTop)).toBe(1200);
  await page.keyboard.press("Alt+PageDown");
  await expect(selectedField(app)).toContainText("Cost");
  await page.keyboard.press("Alt+w");
  await expect(openTabs(page).filter({ hasText: "ring.uti" })).toHaveCount(0);
});

test("two files stand side by side, each with its own selection", async ({ app, page }) => {
  await app.open(
    fileWith(
      "mod.erf",
      erfOf([
        ["one.uti", ring],
        ["two.uti", ring],
      ]),
    ),
  );
  await app.entry("one.uti").click();
  await app.tab("Fields");
  await app.field("Cost").click();
  await app.rightClick(app.entry("two.uti"), "Open to the side");
  const side = page.getByRole("region", { name: "Side pane" });
  await side.getByRole("tab", { name: "Fields" }).click();
  await side.getByText("Tag", { exact: true }).dblclick();
  await page.getByLabel("New value").fill("second ring");
  await page.keyboard.press("Enter");
  await expect(side.getByRole("row", { selected: true })).toContainText("second ring");
  await expect(app.shown.getByRole("row", { selected: true })).toContainText("Cost");
  await expect(app.shown).not.toContainText("second ring");
  await app.button("Close the side pane").click();
  await expect(side).toHaveCount(0);
});

test("entries, fields and rows have a menu, for the mouse and for the keyboard", async ({ app, page }) => {
  await app.open(mixed());
  expect(String((await app.download(() => app.rightClick(app.entry("b.txt"), "Extract"))).bytes)).toBe("second");
  await app.entry("ring.uti").click();
  await app.tab("Fields");
  await app.rightClick(app.field("Cost"), "Copy value");
  expect(await app.copied()).toBe("500");
  await app.fields.press("Shift+F10");
  await expect(page.getByRole("menuitem").first()).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(app.fields).toBeFocused();
  await app.entry("rows.gda").click();
  await app.rightClick(
    page.getByRole("grid", { name: "Table" }).getByRole("gridcell", { name: "7", exact: true }).first(),
    /^Delete.*row/,
  );
  await expect(page.getByText("499 rows", { exact: true })).toBeVisible();
});

test("the palette runs commands, also on the start page", async ({ app, page }) => {
  await page.keyboard.press("F1");
  await page.keyboard.type("sample");
  await expect(page.getByRole("option")).toHaveText(["Open the sample"]);
  expect(await violations(page)).toEqual([]);
  await page.keyboard.press("Enter");
  await expect(app.entry("apr_base_lnt.gda")).toBeVisible();
  await page.keyboard.press("Control+k");
  await page.keyboard.type("> conflicts");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("listbox", { name: "Conflicts" })).toBeVisible();
});

test("in a real save no name is cut, items have titles, and any node can be the root", async ({ app, page }) => {
  test.skip(!hasSamples, "no samples folder");
  await app.open(join(samples, "dragon-age/saves/Lia-Slot_36/Lothering.das"));
  await app.tab("Fields");
  await page.getByLabel("Find a name or value").fill("gen_im_qck_health_101");
  await expect(selectedField(app)).toContainText("TEMPLATERESREF");
  const cut = () =>
    app.fields
      .locator(".field-name, .twisty + bdi")
      .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth + 1).length);
  expect(await cut()).toBe(0);
  await expect(selectedField(app).getByText("gen_im_qck_health_101")).toBeInViewport();

  const way = page.getByRole("navigation", { name: "The way to this field" });
  await way.getByRole("button", { name: "SAVEGAME_STORE_ITEMLIST" }).click();
  await app.button("Show only this").click();
  await expect(app.fields.getByRole("row").nth(1)).toContainText("0gen_im_misc_backpack_pre");
  await app.button("Collapse all").click();
  await expect(app.fields).toHaveAttribute("aria-rowcount", "52");
  expect(await violations(page)).toEqual([]);
  await way.getByRole("button", { name: "Show all" }).click();
  await expect(way).toContainText("TopSAVEGAME_AREALIST");
});

test("columns are dragged and fitted, and the bytes stay hidden once they are", async ({ app, page }) => {
  await app.open({ name: "ring.uti", buffer: ring });
  await app.tab("Fields");
  const heading = app.fields.getByRole("columnheader").first();
  const width = async () => Math.round((await heading.boundingBox()).width);
  await expect(app.field("Cost")).toBeVisible();
  const fitted = await width();
  await heading.locator("i").hover();
  await page.mouse.down();
  await page.mouse.move((await heading.boundingBox()).x + 300, 300);
  await page.mouse.up();
  await expect.poll(width).toBe(300);
  await heading.locator("i").dblclick();
  await expect.poll(width).toBe(fitted);
  await app.button("Bytes").click();
  await page.reload();
  await app.open({ name: "ring.uti", buffer: ring });
  await app.tab("Fields");
  await expect(app.field("Cost")).toBeVisible();
  await expect(page.getByRole("grid", { name: "Bytes" })).toHaveCount(0);
});

test("a table's ids are shown whole", async ({ app, page }) => {
  await app.open({ name: "ash_en-us.tlk", buffer: await sampleBytes("lantern_ashmere_en-us.tlk") });
  const ids = page.locator('[role=gridcell][aria-colindex="1"]');
  await expect(ids.first()).toHaveText(/^\d{9}$/);
  expect(await ids.evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).length)).toBe(0);
});

test("a report of a file that reads wrong is shown first, and has no name and no content", async ({ app, page }) => {
  await app.open({ name: "private.erf", buffer: erfOf([["diary.xml", "<confession>\n</other>"]]) });
  await app.entry("diary.xml").click();
  await app.menu("More for this file", "This file reads wrong");
  const report = await page.getByLabel("The report").inputValue();
  expect(report).toMatch(/^Erfscope \d.*\na \.xml file, 21 bytes.*error at 0x.*ERF V2\.0/s);
  expect(report).not.toMatch(/private|diary|confession/);
  expect(await violations(page)).toEqual([]);
  await app.button("Copy the report").click();
  expect(await app.copied()).toBe(report);
});

test("a PNG is a picture, and a file that is not understood says what it seems to be", async ({ app, page }) => {
  await app.open({ name: "shot.png", buffer: await page.screenshot() });
  await expect(app.shown).toContainText("1,440 × 860");
  await expect(app.shown.locator("canvas")).toBeVisible();
  await app.open({ name: "music.fsb", buffer: Buffer.from(`FSB4${"\x01".repeat(60)}`) });
  await expect(app.shown).toContainText(/this is a FMOD sound bank.*try vgmstream/);
});

test("the start page offers the jobs, says where the folders are, and leads to the manual", async ({
  app,
  page,
  site,
}) => {
  await page.getByText("Where are my files?").click();
  await expect(page.getByRole("main")).toContainText(/Documents\\BioWare\\Dragon Age.*macOS.*Steam.*GOG/s);
  expect(await violations(page)).toEqual([]);
  await app.chooseFile(
    () => page.getByRole("button", { name: "Try a download" }).click(),
    join(import.meta.dirname, "../../dist/lantern_of_ashmere.dazip"),
  );
  await expect(page.getByRole("region", { name: "If you install it" })).toContainText("This DAZIP installs");
  await app.menu("Menu", "Build a mod");
  await app.button("Pack an ERF…").click();
  await expect(page.getByRole("dialog", { name: "New archive" })).toBeVisible();
  await page.goto(`${site}manual-install.html`);
  expect(await violations(page)).toEqual([]);
  for (const link of await page.locator("main a").evaluateAll((all) => all.map(({ href }) => href))) {
    await page.goto(link);
    await expect(page.locator(link.includes("#") ? ":target" : "h1")).toBeVisible();
  }
});

test("on a phone a link lands in sight, the header is short and buttons can be tapped", async ({ app, page, site }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto(`${site}#file=lantern_of_ashmere.dazip&entry=lnt_lantern.uti&tab=fields&field=Cost`);
  await expect(selectedField(app)).toBeInViewport();
  await app.edit("Cost", "1");
  await expect(app.button("Save changes (1)")).toBeAttached();
  expect((await page.getByRole("banner").boundingBox()).height).toBeLessThan(105);
  const heights = await page
    .locator(".top button, .viewer-heading .actions button")
    .evaluateAll((all) => all.map((one) => one.offsetHeight));
  expect(Math.min(...heights.filter(Boolean))).toBeGreaterThanOrEqual(40);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBe(0);
});
