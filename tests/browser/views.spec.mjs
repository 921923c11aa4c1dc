import AxeBuilder from "@axe-core/playwright";
import { erfOf, SAMPLE, sampleBytes } from "../support/inputs.mjs";
import { expect, test } from "./app.mjs";

/** A TGA of one colour, whose top left pixel is another. Both are [red, green, blue, alpha]. */
function tga(side, color, corner = color) {
  const head = Buffer.from([0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, side, 0, side, 0, 32, 0x28]);
  const stored = ([red, green, blue, alpha]) => Buffer.from([blue, green, red, alpha]);
  return Buffer.concat([head, stored(corner), Buffer.alloc(4 * (side * side - 1), stored(color))]);
}

const cornerOf = (canvas) => canvas.evaluate((element) => [...element.getContext("2d").getImageData(0, 0, 1, 1).data]);

test("a texture is zoomed, moved, read pixel by pixel and saved by channel", async ({ app, page }) => {
  await app.open({ name: "wall.tga", buffer: tga(8, [1, 2, 3, 255], [200, 100, 50, 128]) });
  const canvas = page.getByRole("img", { name: "The texture" });
  await canvas.hover({ position: { x: 1, y: 1 } });
  await expect(page.getByText("R 200 G 100 B 50 A 128")).toBeVisible();
  await page.mouse.wheel(0, -300);
  await expect(app.button("800%")).toBeVisible();
  const before = await canvas.boundingBox();
  await page.getByRole("application").press("ArrowRight");
  await expect.poll(async () => (await canvas.boundingBox()).x).toBeLessThan(before.x);
  await app.button("Fit").click();
  await expect(app.button("400%")).toBeVisible();

  await app.button("G").click();
  await expect.poll(() => cornerOf(canvas)).toEqual([100, 100, 100, 255]);
  const saved = await app.download(() => app.button("Save as shown").click());
  expect([saved.name, saved.bytes.toString("latin1", 1, 4)]).toEqual(["wall_green.png", "PNG"]);
});

test("a normal map opens rebuilt from alpha and green", async ({ app, page }) => {
  await app.open({ name: "prp_wall_0n.tga", buffer: tga(4, [128, 128, 128, 204]) });
  await expect(app.button("Normal")).toHaveAttribute("aria-pressed", "true");
  await expect.poll(() => cornerOf(page.getByRole("img", { name: "The texture" }))).toEqual([204, 128, 229, 255]);
});

test("thumbnails are made only of the pictures in sight", async ({ app, page }) => {
  const pictures = Array.from({ length: 600 }, (_, index) => [
    `p${1000 + index}.tga`,
    tga(4, [index % 256, 0, 0, 255]),
  ]);
  const icon = await sampleBytes("ico_lnt_lantern.dds");
  await app.open({
    name: "art.erf",
    buffer: erfOf([["a.txt", "no picture"], ["broken.dds", "DDS "], ["icon.dds", icon], ...pictures]),
  });
  await app.button("Thumbnails").click();
  const grid = page.getByRole("grid", { name: "Thumbnails" });
  await expect(grid.getByRole("gridcell").first().getByRole("img", { name: "unreadable" })).toBeVisible();
  expect(await cornerOf(grid.getByTitle("p1005.tga").locator("canvas"))).toEqual([5, 0, 0, 255]);
  await grid.getByText("icon.dds").click();
  await page.getByLabel("Mip level").selectOption("8 × 8");
  await expect(page.getByRole("img", { name: "The texture" })).toHaveAttribute("width", "8");
  expect(await grid.locator("canvas").count()).toBeLessThan(30);
});

test("a script has colours and a search, and its disassembly has jumps to follow", async ({ app, page }) => {
  await app.openSample();
  await app.choose("lnt_lantern.nss");
  const text = page.getByRole("grid", { name: "Text" });
  await expect(text.locator(".syntax-keyword")).toHaveText(["const", "if"]);
  await page.getByLabel("Find in the text").fill("HERO");
  await expect(page.getByText("1 of 4", { exact: true })).toBeVisible();
  await page.getByLabel("Find in the text").press("Enter");
  await expect(text.locator("[data-active]")).toHaveText(/^9\s+\/\* The hero/);

  await app.choose("lnt_lantern.ncs");
  await expect(text).toContainText("CreateItemOnObject(");
  await page.getByRole("tab", { name: "Listing" }).click();
  await text.getByRole("button", { name: "loc_0000006F" }).click();
  await expect(text.locator("[data-active]")).toContainText("loc_0000006F:");
  await page.goBack();
  await expect(text.locator("[data-active]")).toContainText("JZ");
  await text.getByRole("button", { name: '"lnt_lantern.uti"' }).click();
  await expect(app.shown.getByRole("heading").first()).toContainText("lnt_lantern.uti");
});

test("a conversation is an outline with named flags, links and a search", async ({ app, page }) => {
  await app.openSample();
  await app.choose("lnt100cr_keeper.dlg");
  const outline = page.getByRole("tree", { name: "Conversation" });
  const lines = outline.getByRole("treeitem");
  const selected = outline.getByRole("treeitem", { selected: true });
  await expect(lines.first()).toContainText(/Any sign of my lantern\?if lnt000pt_lantern: LNT_ACCEPTED is set/);
  await outline.getByText("Not yet").click();
  await expect(page.getByRole("region", { name: "Selected line" })).toContainText("It hides I must go.");
  await outline.getByText("line 0").click();
  await expect(selected).toHaveAttribute("aria-level", "1");
  await expect(selected).toContainText("Mind your step");

  await app.button("Collapse all").click();
  await expect(lines).toHaveCount(2);
  await page.getByLabel("Find words").fill("by dawn");
  await expect(selected).toContainText("set lnt000pt_lantern: LNT_ACCEPTED");
  await outline.press("ArrowLeft");
  await expect(selected).toContainText("Follow the glow");
});

test("a save is a card whose items lead to their fields", async ({ app, page }) => {
  await app.openSample();
  await app.choose("Ashmere.das.met");
  await expect(page.getByRole("img", { name: "Screenshot" })).toBeVisible();
  await expect(page.getByRole("article")).toContainText(
    /Wren.*Ashmere Marsh.*12 h 34 min.*Keeper Odrun.*The Lantern of Ashmere/,
  );
  await app.button("12 gold, 34 silver, 56 copper").click();
  await expect(app.fields.getByRole("row", { selected: true })).toContainText(/SAVEGAME_MONEY.*123456/);
});

test("a DAZIP says what it installs where", async ({ app, page }) => {
  await app.open(SAMPLE);
  await expect(page.getByRole("article")).toContainText(
    /The Lantern of Ashmere.*Dragon Age: Origins.*addins\\lantern_ashmere\\core\\data\\lantern\.erf/,
  );
  await app.button("100").click();
  await expect(app.fields.getByRole("row", { selected: true })).toContainText("@Priority");
  await app.tab("Text");
  await expect(page.getByRole("grid", { name: "Text" }).locator("[data-active]")).toContainText("Priority=");
});

test("a file that fails in its own view says why and opens in hex", async ({ app, page }) => {
  await app.open({ name: "cut.dds", buffer: Buffer.from((await sampleBytes("ico_lnt_sword.dds")).subarray(0, 200)) });
  await expect(page.getByRole("alert")).toContainText("run past the end of the file");
  await expect(app.shown.getByRole("tab", { selected: true })).toHaveText("Hex");
});

test("the views meet the accessibility rules in both themes, and fit a phone", async ({ app, page }) => {
  await app.openSample();
  await page.setViewportSize({ width: 390, height: 800 });
  const views = {
    "apr_base_lnt.gda": "gridcell",
    "lnt100cr_keeper.dlg": "treeitem",
    "lnt_lantern.nss": "gridcell",
    "ico_lnt_sword.dds": "application",
    "Ashmere.das": "article",
  };
  for (const [name, role] of Object.entries(views)) {
    await app.choose(name);
    await app.shown.getByRole(role).first().click();
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(390);
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      const { violations } = await new AxeBuilder({ page }).include("#view").analyze();
      expect(violations.map(({ id, nodes }) => `${name} ${colorScheme} ${id} ${nodes[0].html}`)).toEqual([]);
    }
  }
});

test("a script in Windows-1251 is readable once that is chosen", async ({ app, page }) => {
  await app.open({ name: "guard.nss", buffer: Buffer.from("// \xcf\xf0\xe8\xe2\xe5\xf2\nvoid main() {}\n", "latin1") });
  await expect(app.shown).toContainText("Ïðèâåò");
  await page.getByLabel("Encoding").selectOption("windows-1251");
  await expect(app.shown).toContainText("Привет");
  await page.getByLabel("Encoding").selectOption("");
  await expect(app.shown).toContainText("Ïðèâåò");
});
