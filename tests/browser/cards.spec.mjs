import { join } from "node:path";
import { open } from "../../lib/index.js";
import { zip } from "../support/archives.mjs";
import { gff3 } from "../support/gff3.mjs";
import { folderWith, hasSamples, sampleBytes, samples } from "../support/inputs.mjs";
import { expect, test, violations, withoutPickers } from "./app.mjs";

const bow = (cost, variation = 1) =>
  gff3("UTI ", [
    ["BaseItem", "int32", 19],
    ["Cost", "int32", cost],
    ["ModelVariation", "uint8", variation],
  ]);

async function change(page, label, text) {
  await page.getByTitle(`Change ${label}`, { exact: true }).first().click();
  await page.getByLabel("New value").fill(text);
  await page.keyboard.press("Enter");
}

test("an item is changed by name in its card and in its fields", async ({ app, page }) => {
  await app.open({ name: "bow.uti", buffer: bow(80) });
  await change(page, "Kind", "longbow");
  await expect(page.getByTitle("Change Kind")).toHaveText("Weapon - Longbow");
  await expect(page.getByTitle("Change Kind")).toBeFocused();
  await change(page, "Cost", "much");
  await expect(page.getByRole("alert")).toContainText("3 gold 69 silver");
  await page.getByLabel("New value").fill("2g");
  await page.keyboard.press("Enter");
  await app.button("Show the field of Cost").click();
  await expect(app.field("Cost")).toContainText("20000");
  await app.field("BaseItem").dblclick();
  await page.keyboard.type("r");
  await expect
    .poll(() => page.getByRole("listbox").evaluate((list) => list.scrollHeight > list.clientHeight))
    .toBe(true);
  expect(await violations(page)).toEqual([]);
  await page.keyboard.type("ing");
  await page.getByRole("option", { name: "Other - Ring" }).click();
  await expect(app.field("BaseItem")).toContainText("28Other - Ring");
});

test("a save is chosen in the gallery, edited, undone and written as a new slot", async ({ app, page }) => {
  test.skip(!hasSamples, "no samples folder");
  await withoutPickers(page);
  await app.openFolder(join(samples, "dragon-age/saves"));
  const tiles = page.getByRole("list", { name: "Saves" }).getByRole("button");
  await expect(tiles.first()).toContainText("LotheringLia, level 6 Warrior");
  await page.getByLabel("Reversed").check();
  await expect(tiles.first()).toContainText("level 1");
  expect(await violations(page)).toEqual([]);
  await tiles.last().click();
  await change(page, "Strength", "40");
  await app.button("Forget Shield bash").click();
  await expect(app.button("Forget Shield bash")).toHaveCount(0);
  await page.keyboard.press("Control+z");
  await expect(app.button("Forget Shield bash")).toHaveCount(1);
  expect(await violations(page)).toEqual([]);
  await app.tab("Inventory");
  await change(page, "Money", "9g");
  await app.tab("Face");
  await change(page, "Skin", "t1_skn_004");
  await app.button("Save as a new slot…").click();
  const written = await app.download(() => app.button("Save").click());
  const slot = await open(written);
  const state = slot.entry("Slot_37/Lothering.das");
  expect([written.name, slot.entries().length, state.get("16003/16212").value]).toEqual(["Slot_37.zip", 3, "90000"]);
  expect(state.entry("face.mor").get("23001/0").value).toBe("t1_skn_004");
  expect(state.card().lines.find(({ label }) => label === "Strength").text).toBe("40");
  await expect(app.button("Save changes")).toBeVisible();
});

const OVERRIDE = "BioWare/Dragon Age/packages/core/override";
const variations = async () =>
  Buffer.from((await open({ name: "x.csv", bytes: Buffer.from("ID,Label\nint,string\n50,oak") })).convert("gda").bytes);
const install = async () =>
  folderWith({
    "Game/bin_ship/daorigins.exe": "",
    "Game/packages/core/data/a.uti": bow(1),
    [`${OVERRIDE}/Alpha/a.uti`]: bow(2, 50),
    [`${OVERRIDE}/Alpha/shortbow_variation_a.gda`]: await variations(),
    [`${OVERRIDE}/Beta/a.uti`]: bow(3),
  });

test("a conflict becomes a patch, once its choice is made", async ({ app, page }) => {
  await app.openFolder(await install());
  await app.button("Make a patch…").first().click();
  await expect(app.button("Save")).toBeDisabled();
  await page.getByRole("radio", { name: "3" }).check();
  await expect(page.getByRole("dialog")).toContainText("The new a.uti wins");
  expect(await violations(page)).toEqual([]);
  const patch = await open(await app.download(() => app.button("Save").click()));
  expect(patch.entry("a.uti").bytes()).toEqual(bow(3, 50));
  await page.getByText("2 mods", { exact: true }).click();
  await app.button("If I remove Beta").click();
  await expect(app.shown).toContainText("Nothing needs it");
});

test("a download beside an install is previewed, and its clash is fixed", async ({ app, page }) => {
  await app.openFolder(await install());
  const table = await variations();
  await app.open({
    name: "oak.zip",
    buffer: zip({ "Big/oak.uti": bow(9, 50), "Small/oak.uti": bow(8, 50), "shortbow_variation_oak.gda": table }),
  });
  const preview = page.getByRole("region", { name: "If you install it" });
  await expect(preview.getByRole("status")).toContainText("It would break something, with 1 error: it adds 2 files");
  await preview.getByRole("radio", { name: "Small" }).check();
  await expect(preview).toContainText("Big/oak.uti");
  expect(await violations(page)).toEqual([]);
  await app.button("Fix…").click();
  await expect(page.getByRole("dialog")).toContainText("Mended: ");
  const copy = await open(await app.download(() => app.button("Save").click()));
  expect(copy.entry("Small/oak.uti").get("ModelVariation").value).toBe("51");
});

test("a compiled script opens as source, whose lines lead to their instructions", async ({ app, page }) => {
  await app.open({ name: "a.ncs", buffer: await sampleBytes("lnt_lantern.ncs") });
  const text = page.getByRole("grid", { name: "Text" });
  await text.getByRole("row").filter({ hasText: "if (" }).getByRole("rowheader").click();
  await app.button("Show its instructions").click();
  await expect(text.locator("[data-active]")).toContainText('CONSTS "lnt_lantern"');
  await text.getByRole("row").filter({ hasText: "; GetHero" }).getByRole("rowheader").click();
  await app.tab("Source");
  await expect(text.locator("[data-active]")).toContainText("GetHero()");
});
