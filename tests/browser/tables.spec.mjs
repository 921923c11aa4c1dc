import { largeGda, largeTalkTable } from "../support/large-tables.mjs";
import { expect, test } from "./app.mjs";

const tableOf = (page) => page.getByRole("grid", { name: "Table" });
const cellOf = (page, row, column) =>
  tableOf(page).locator(`[aria-rowindex="${row + 2}"] > [aria-colindex="${column + 1}"]`);

test("a table explains its cells, and is sorted, filtered, copied and saved", async ({ app, page }) => {
  await app.openSample();
  await app.choose("apr_base_lnt.gda");
  await expect(cellOf(page, 0, 2)).toContainText("Marsh Wisp");
  await cellOf(page, 1, 3).click();
  await expect(page.getByRole("region", { name: "Selected cell" })).toContainText(
    /How the model is put together.*parts: wears armour/,
  );

  await page.getByLabel("Filter rows").fill("wisp");
  await tableOf(page).getByRole("button", { name: "ID", exact: true }).dblclick();
  await expect(cellOf(page, 0, 0)).toHaveText("7303");
  await expect(page.getByText("2 of 3 rows")).toBeVisible();
  await cellOf(page, 0, 0).click();
  for (const key of ["Shift+ArrowRight", "Shift+ArrowDown", "Control+c"]) await page.keyboard.press(key, { delay: 20 });
  expect(await app.copied()).toBe("7303\tWisp, distant\r\n7301\tMarsh wisp");

  await app.button("Try a column name…").click();
  await page.getByLabel("Name", { exact: true }).fill("Glow");
  await app.button("Try").click();
  await expect(page.getByRole("alert")).toContainText("No match");
  await page.getByLabel("Name", { exact: true }).fill("GlowRadius");
  await app.button("Try").click();
  await expect(app.button("Try a column name…")).toBeHidden();
  const { name, bytes } = await app.download(() => app.menu("Rows", "Save the rows shown as CSV"));
  expect(name).toBe("apr_base_lnt.csv");
  expect(String(bytes)).toMatch(/^\uFEFFID,Label,.*,GlowRadius\r\n7303,"Wisp, distant",.*,12\r\n7301,.*,4.5\r\n$/);
});

test("a cell is a field: it is edited, found in the tree and followed to what it names", async ({ app, page }) => {
  await app.openSample();
  await app.choose("prcscr_lnt.gda");
  await cellOf(page, 0, 1).click();
  await app.button("Edit").click();
  await page.getByLabel("New value").fill("camp");
  await page.keyboard.press("Enter");
  await cellOf(page, 0, 1).click();
  await expect(cellOf(page, 0, 1)).toHaveText("camp");
  await expect(cellOf(page, 0, 1).getByRole("img", { name: "changed" })).toBeVisible();

  await app.tab("Fields");
  await expect(app.field("AreaListName")).toHaveAttribute("aria-selected", "true");
  await app.field("Script").getByText("Script").click();
  await app.tab("Table");
  await expect(cellOf(page, 0, 2)).toHaveAttribute("aria-selected", "true");
  await cellOf(page, 0, 2).getByRole("button").click();
  await expect(app.shown.getByRole("heading").first()).toContainText("lnt_lantern.nss");
});

test("a plot's journal follows the chosen language", async ({ app, page }) => {
  await app.openSample();
  await app.choose("lnt000pt_lantern.plo");
  await expect(cellOf(page, 1, 1)).toHaveText("LNT_DONE");
  await expect(cellOf(page, 1, 4)).toContainText("The lantern burns");
  await page.getByRole("combobox", { name: /language/i }).selectOption("German");
  await expect(cellOf(page, 1, 4)).toContainText("Die Laterne brennt");
});

test("a table of 10,000 rows by 100 columns draws only what is in sight", async ({ app, page }) => {
  await app.open({ name: "large.gda", buffer: largeGda(10_000, 100) });
  await cellOf(page, 0, 0).click();
  await page.keyboard.press("End");
  await expect(cellOf(page, 0, 99)).toBeInViewport();
  await page.keyboard.press("Control+End");
  await expect(cellOf(page, 9999, 99)).toHaveText("10098");
  for (const fixed of [cellOf(page, 9999, 0), page.getByRole("columnheader", { name: "ID" })])
    await expect(fixed).toBeInViewport();
  expect(await tableOf(page).getByRole("gridcell").count()).toBeLessThan(1500);

  await page.getByLabel("Filter rows").fill("ITEM_4321_97");
  await expect(page.getByText("1 of 10,000 rows")).toBeVisible();
  await expect(cellOf(page, 0, 0)).toHaveText("4321");
});

test("a talk table of 200,000 strings is searched", async ({ app, page }) => {
  await app.open({ name: "large_en-us.tlk", buffer: largeTalkTable(200_000) });
  await cellOf(page, 0, 1).click();
  await page.keyboard.press("Control+End");
  await expect(cellOf(page, 199_999, 1)).toContainText("line 199999,");
  await page.getByLabel("Filter rows").fill('WÄRDEN "line 12345"');
  await expect(page.getByText("11 of 200,000 rows")).toBeVisible();
  await expect(cellOf(page, 1, 0)).toHaveText("123450");
});
