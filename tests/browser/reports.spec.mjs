import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { open, pack } from "../../lib/index.js";
import { erfOf, folderWith, hasSamples, sampleBytes, samples } from "../support/inputs.mjs";
import { expect, test } from "./app.mjs";

const options = (page, name) => page.getByRole("listbox", { name }).getByRole("option");

test("a dropped folder is one index, in which bad and locked archives stop nothing", async ({ app, page }) => {
  const files = {
    "data/a.erf": erfOf([["Deep.txt", "needle"]]),
    "data/bad.erf": "junk",
    "data/dlc.erf": await sampleBytes("lantern_bonus.erf"),
    "override/x.txt": "",
  };
  await app.drop(folderWith(files));
  await expect(page.getByRole("treeitem", { name: /not an ERF.* bad\.erf/ })).toBeVisible();
  await expect(page.getByRole("treeitem", { name: /locked dlc\.erf/ })).toBeVisible();
  await page.keyboard.press("Control+k");
  await page.keyboard.type("DEEP");
  await page.keyboard.press("Enter");
  await expect(app.shown).toContainText("needle");

  await page.keyboard.press("Control+k");
  await page.keyboard.type("NEEDLE");
  await page.keyboard.press("Enter");
  await expect(options(page, "Matches")).toHaveText([/Deep\.txt line 1.*data\/a\.erf/]);
  await page.getByText(/^Left out/).click();
  await expect(page.getByRole("listitem")).toHaveText([/bad\.erf/, /dlc\.erf: it is encrypted/]);
});

test("a spoken phrase opens its field, and the result can be copied", async ({ app, page }) => {
  await app.openSample();
  await app.tab("Search");
  await page.getByLabel("Text or number to find").fill("wickblade");
  await page.getByLabel("Only in the field").fill("LocalizedName");
  await app.button("Search").click();
  await expect(options(page, "Matches")).toHaveCount(2);
  await options(page, "Matches").first().click();
  await expect(app.fields.getByRole("row", { selected: true })).toContainText("Wickblade");
  await app.menu("Copy report", "BBCode");
  expect(await app.copied()).toMatch(/^\[code\]\nFile +Field +Value\n.*LocalizedName\/id/);
});

test("a conflict names its winner, and its copies are compared", async ({ app, page }) => {
  await app.openSample();
  await app.tab("Conflicts");
  await expect(options(page, "Conflicts")).toHaveText([/lnt_sword\.uti.*override comes before data/]);
  await options(page, "Conflicts").click();
  await expect(options(page, "Differences")).toHaveText([
    /changed Cost80 → 1200/,
    /added PropertiesList\/1PropertyID = 3010/,
  ]);
});

test("pictures are compared side by side", async ({ app, page }) => {
  await app.openSample();
  await app.choose("ico_lnt_sword.dds");
  await app.menu("More for this file", "Compare with an open file");
  await page.keyboard.type("ico_lnt_lan");
  await page.keyboard.press("Enter");
  await expect(page.locator(".side-by-side canvas")).toHaveCount(2);
  await expect(options(page, "Differences").first()).toBeVisible();
});

test("rows that clash show in the merged table and among the problems", async ({ app, page }) => {
  const table = await sampleBytes("prcscr_lnt.gda");
  await app.openFolder(folderWith({ "override/prcscr_one.gda": table, "override/prcscr_two.gda": table }));
  await app.tab("Game tables");
  await options(page, "Merged tables").click();
  await expect(page.getByRole("grid", { name: "Merged rows" }).getByRole("rowheader")).toHaveText([
    "wins prcscr_one.gda",
    "hidden prcscr_two.gda",
  ]);
  await app.tab("Problems");
  await options(page, "Problems").filter({ hasText: "id 7301001 of prcscr_ clashes" }).click();
  await expect(page.getByText("Give one of the rows another id.")).toBeVisible();
  await expect(app.shown.getByRole("heading").first()).toHaveText("prcscr_one.gda");
});

test("references lead both ways", async ({ app, page }) => {
  await app.openSample();
  await app.choose("lnt_lantern.uti");
  await app.tab("Fields");
  await app.field("Icon").getByRole("button").click();
  await expect(app.shown.getByRole("heading").first()).toContainText("ico_lnt_lantern.dds");
  await app.tab("References");
  await options(page, "Referenced by").filter({ hasText: "lnt_lantern.uti" }).click();
  await expect(app.fields.getByRole("row", { selected: true })).toContainText("Icon");
});

test("the real bow is found, and its model leads to its four textures", async ({ app, page }) => {
  test.skip(!hasSamples, "no samples folder");
  await app.openFolder(join(samples, "dragon-age/mod"));
  await page.keyboard.press("Control+k");
  await page.keyboard.type("phoenix eye");
  await page.keyboard.press("Enter");
  await expect(options(page, "Matches")).toHaveText([/arc_sbow_pnx4\.uti/]);
  await app.tab("Files");
  await app.choose("w_sbw_pnxhrt_0.mmh");
  await app.tab("References");
  await options(page, "Refers to").filter({ hasText: "(material)" }).click();
  await expect(app.shown.getByRole("heading").first()).toContainText("w_sbw_pnxhrt_0.mao");
  await app.tab("References");
  await expect(options(page, "Refers to").filter({ hasText: /w_sbw_pnxhrt_0[dnst]\.dds.* in Textures/ })).toHaveCount(
    4,
  );
});

/** An ERF V3.0 in which only the item keeps its name. */
async function namelessArchive() {
  const path = join(folderWith(), "da2.erf");
  await pack(
    folderWith({ "item.uti": await sampleBytes("lnt_lantern.uti"), "lnt_lantern.ncs": "", "listed.gda": "" }),
    path,
    { format: "3.0" },
  );
  const bytes = readFileSync(path);
  (await open(path)).entries().forEach(({ name }, index) => {
    if (name !== "item.uti") bytes.writeUInt32LE(0xffffffff, 48 + bytes.readUInt32LE(16) + 28 * index);
  });
  writeFileSync(path, bytes);
  return path;
}

test("hashed names are recovered from mentions and from a dropped list, which can be kept", async ({ app, page }) => {
  const path = await namelessArchive();
  await app.open(path);
  await expect(app.entries.getByText(/^[0-9A-F]{16}\.(ncs|gda)$/)).toHaveCount(2);
  await app.button("Find names in the open files").click();
  await expect(app.entry("lnt_lantern.ncs")).toBeVisible();
  await app.open({ name: "names.txt", buffer: Buffer.from("\uFEFFother.gda\r\nLISTED.gda\r\n", "utf16le") });
  await app.button("Keep this list for next time").click();
  await expect(page.getByText("The list is kept")).toBeVisible();
  await page.reload();
  await app.open(path);
  await expect(app.entry("LISTED.gda")).toBeVisible();
});
