import { join } from "node:path";
import AxeBuilder from "@axe-core/playwright";
import { validateBytes } from "gltf-validator";
import { hasSamples, samples } from "../support/inputs.mjs";
import { meshOf } from "../support/release-inputs.mjs";
import { expect, test } from "./app.mjs";

const canvasOf = (page) => page.locator(".viewport canvas");

/** How many pixels of the picture have each kind of colour, and the box around them in parts of its sides. */
async function look(page) {
  await expect(canvasOf(page)).toHaveAttribute("aria-busy", "false");
  const png = await canvasOf(page).screenshot({
    mask: [page.locator(".viewport-actions, .viewport-foot")],
    maskColor: "#fff",
  });
  return page.evaluate(async (encoded) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(encoded), (c) => c.charCodeAt(0))]));
    const { width, height } = bitmap;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(bitmap, 0, 0);
    const { data } = context.getImageData(0, 0, width, height);
    const kinds = {
      warm: (red, green, blue) => red > green + 20 && red > blue + 40,
      green: (red, green, blue) => green > red + 50 && green > blue + 25,
      solid: (red, green, blue) => red + green + blue < 540,
    };
    const measure = (matches) => {
      const seen = { count: 0, left: 1, right: 0, top: 1, bottom: 0 };
      for (let pixel = 0; pixel < width * height; pixel++) {
        if (!matches(data[pixel * 4], data[pixel * 4 + 1], data[pixel * 4 + 2])) continue;
        const [x, y] = [(pixel % width) / width, pixel / width / height];
        seen.count++;
        [seen.left, seen.right, seen.top, seen.bottom] = [
          Math.min(seen.left, x),
          Math.max(seen.right, x),
          Math.min(seen.top, y),
          Math.max(seen.bottom, y),
        ];
      }
      return seen;
    };
    return Object.fromEntries(Object.entries(kinds).map(([kind, matches]) => [kind, measure(matches)]));
  }, png.toString("base64"));
}

const countOf = (page, kind) => expect.poll(async () => (await look(page))[kind].count);

function expectAround(outer, inner, slack) {
  for (const side of ["left", "right", "top", "bottom"])
    expect(Math.abs(outer[side] - inner[side]), side).toBeLessThan(slack);
}

test("the sword stands upright and textured, and the switches change the picture", async ({ app, page }) => {
  await app.openSample();
  await app.choose("w_lsw_lnt_0.mmh");
  await countOf(page, "green").toBeGreaterThan(500);
  await expect(app.shown).toContainText("2 collision shapes");
  for (const name of ["Collision", "Markers", "Grid"]) await app.button(name).click();
  await countOf(page, "green").toBe(0);

  const { solid, warm } = await look(page);
  expect(solid.bottom - solid.top).toBeGreaterThan(0.6);
  expect(warm.bottom, "the pommel is at the bottom").toBeCloseTo(solid.bottom, 1);
  await app.button("Textures").click();
  await countOf(page, "warm").toBe(0);
  for (const name of ["Wireframe", "Bounds"]) {
    const before = (await look(page)).solid.count;
    await app.button(name).click();
    await countOf(page, "solid").not.toBe(before);
  }
});

test("the outline, the picture and the field tree share their selection", async ({ app, page }) => {
  await app.openSample();
  await app.choose("lnt_crate.nif");
  await look(page);
  await expect(app.shown).toContainText("box, layer CLUTTER, material WOOD");
  await canvasOf(page).click();
  await expect(page.getByRole("treeitem", { name: "Crate:0" })).toHaveAttribute("aria-selected", "true");
  await app.tab("Fields");
  await expect(app.fields.getByRole("row", { selected: true })).toContainText("Crate:0");
  await app.field("scale").first().click();
  await app.tab("3D");
  await expect(page.getByRole("tree", { name: "Nodes" }).getByRole("treeitem", { selected: true })).toHaveText(
    /^LanternCrate/,
  );
});

test("the scrubber bends the skinned creature, and a clip of another model lists its tracks", async ({ app, page }) => {
  await app.openSample();
  await app.choose("c_lnt_wyrm_0.mmh");
  const rest = (await look(page)).warm;
  await page.getByLabel("Animation").selectOption("c_lnt_wyrm.sway.ani");
  await expect(app.button("Pause")).toBeVisible();
  await page.getByRole("slider", { name: "Time" }).fill("0.3");
  await expect.poll(async () => (await look(page)).warm.left).toBeLessThan(rest.left - 0.05);
  await page.getByRole("slider", { name: "Time" }).fill("1.3");
  await expect.poll(async () => (await look(page)).warm.left).toBeGreaterThan(rest.left + 0.05);

  await page.getByLabel("Animation").selectOption("Rest pose");
  await expect.poll(async () => (await look(page)).warm.left).toBeCloseTo(rest.left, 2);

  await page.getByLabel("Animation").selectOption("fxp_lnt_flame.dura.ani");
  await expect(app.shown).toContainText("The model has nothing for 2 tracks: Glow_Color, Flame_Birthrate");
});

test("a BRF's records can be filtered, and the offered body sits on its mesh", async ({ app, page }) => {
  await app.openSample();
  await app.choose("lnt_props.brf");
  await page.getByLabel("Filter records").fill("CRATE");
  await expect(page.getByRole("listbox", { name: "Records" }).getByRole("option")).toHaveText([
    /^lnt_crate/,
    /^bo_lnt_crate/,
  ]);
  await page.getByRole("option", { name: /^lnt_crate/ }).click();
  await app.button("Lay bo_lnt_crate over it").click();
  await countOf(page, "green").toBeGreaterThan(100);
  const body = (await look(page)).green;
  for (const name of ["Collision", "Grid"]) await app.button(name).click();
  await countOf(page, "green").toBe(0);
  expectAround(body, (await look(page)).solid, 0.06);
  expect((await app.download(() => app.button("Save what is shown as GLB").click())).name).toBe("lnt_crate.glb");
});

test("a clip plots its tracks, and an emitter its age map", async ({ app, page }) => {
  await app.openSample();
  await app.choose("fxp_lnt_flame.dura.ani");
  const rate = page.getByRole("option", { name: "Flame_Birthrate" });
  await expect(rate.locator(".curve")).toHaveAttribute("d", "M0 400L0 400L267 0L667 700L1000 400H1000");
  await rate.click({ position: { x: 5, y: 5 } });
  for (let step = 0; step < 40; step++) await page.keyboard.press("ArrowRight");
  await expect(app.shown).toContainText("Values at 3 s");

  await app.choose("fxp_lnt_flame.mmh");
  await app.tab("Curves");
  await expect(page.locator(".ramp > div").first()).toHaveCSS("background-image", /rgb\(255, 191, 51\) 15%/);
  await page.getByLabel("Emitter").selectOption("Smoke");
  await expect(page.getByRole("img", { name: "Curve between 0 and 5.5" })).toBeVisible();
  await expect(page.locator("dl > div").filter({ has: page.getByText("Birth rate", { exact: true }) })).toHaveText(
    "Birth rate3",
  );
});

test("three.js comes on first use, and leaving the view gives up its GPU memory", async ({ app, page }) => {
  const hasThree = () => page.evaluate(() => "__THREE__" in window);
  await app.openSample();
  expect(await hasThree()).toBe(false);
  await app.choose("w_lsw_lnt_0.mmh");
  await look(page);
  expect(await hasThree()).toBe(true);
  const context = await canvasOf(page).evaluateHandle((canvas) => canvas.getContext("webgl2"));
  await app.tab("Hex");
  await expect.poll(() => context.evaluate((gl) => gl.isContextLost())).toBe(true);
});

test("the tour's animation plays by itself", async ({ app, page }) => {
  await app.openSample();
  await page.getByRole("button", { name: "An animation" }).click();
  await expect(app.button("Pause")).toBeVisible();
  await expect(page.getByLabel("Time")).not.toHaveValue("0");
});

test("a GLB of what is shown follows the switches", async ({ app }) => {
  const saved = async () => {
    const { bytes } = await app.download(() => app.button("Save what is shown as GLB").click());
    expect((await validateBytes(new Uint8Array(bytes))).issues.numErrors).toBe(0);
    const { meshes, images = [] } = JSON.parse(bytes.subarray(20, 20 + bytes.readUInt32LE(12)));
    return [meshes.filter(({ name }) => name.startsWith("collision")).length, images.length];
  };
  await app.openSample();
  await app.choose("w_lsw_lnt_0.mmh");
  expect(await saved()).toEqual([2, 3]);
  for (const name of ["Collision", "Textures"]) await app.button(name).click();
  expect(await saved()).toEqual([0, 0]);
});

test("a one-sided mesh is seen, whichever way it faces", async ({ app, page }) => {
  for (const corners of ["012", "210"]) {
    const buffer = meshOf([0, 0, 0, 1, 0, 0, 0, 0, 1], [...corners].map(Number));
    await app.open({ name: `${corners}.msh`, buffer });
    await expect(app.shown.getByRole("heading").first()).toContainText(corners);
    await app.tab("3D");
    await countOf(page, "solid").toBeGreaterThan(5000);
  }
});

test("without WebGL it says so, and the rest works", async ({ app, page }) => {
  await page.evaluate(() => {
    HTMLCanvasElement.prototype.getContext = () => null;
  });
  await app.openSample();
  await app.choose("w_lsw_lnt_0.mmh");
  await expect(app.shown).toContainText("WebGL");
  await expect(page.getByRole("treeitem", { name: "BladeHook" })).toBeVisible();
  await app.tab("Fields");
  await expect(app.fields).toBeVisible();
});

test("the views pass axe in both themes and fit a phone", async ({ app, page }) => {
  await app.openSample();
  await page.emulateMedia({ reducedMotion: "reduce" });
  const views = [
    ["c_lnt_wyrm.sway.ani", "3D", ".viewport"],
    ["lnt_props.brf", "3D", ".viewport"],
    ["c_lnt_wyrm.sway.ani", "Curves", ".tracks"],
    ["fxp_lnt_flame.mmh", "Curves", ".emitter"],
  ];
  await page.setViewportSize({ width: 390, height: 800 });
  for (const [entry, tab, content] of views) {
    await app.choose(entry);
    await app.tab(tab);
    await expect(page.locator(content)).toBeVisible();
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      expect((await new AxeBuilder({ page }).include("#view").analyze()).violations).toEqual([]);
    }
    expect(await page.locator("#view").evaluate((view) => view.scrollWidth)).toBeLessThanOrEqual(390);
  }
});

test.describe("real files", () => {
  test.skip(!hasSamples, "no samples folder");

  test("the dagger and the bow are drawn with their textures", async ({ app, page }) => {
    await app.openFolder(join(samples, "dragon-age/mod"));
    await app.choose("w_dgr_pnxhrt_0.mmh");
    await expect(app.shown).toContainText("638 triangles · 2 collision shapes");
    await expect(app.shown).toContainText("w_dgr_pnxhrt_0t.dds (tint mask)");
    await countOf(page, "green").toBeGreaterThan(300);
    await countOf(page, "warm").toBeGreaterThan(300);
    await app.choose("w_sbw_pnxhrt_0.mmh");
    await expect(app.shown).toContainText("712 triangles");
    await countOf(page, "warm").toBeGreaterThan(100);
  });

  test("a Fallout gun lies in its convex hull", async ({ app, page }) => {
    await app.openFolder(join(samples, "nif"));
    await app.choose("127smg.nif");
    await app.button("Grid").click();
    await countOf(page, "green").toBeGreaterThan(300);
    const hull = (await look(page)).green;
    await app.button("Collision").click();
    await countOf(page, "green").toBe(0);
    expectAround(hull, (await look(page)).solid, 0.06);
  });
});
