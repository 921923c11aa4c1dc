// Privacy, links, accessibility and small screens.
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import AxeBuilder from "@axe-core/playwright";
import { erfOf, root, SAMPLE_PASSWORD, sampleBytes } from "../support/inputs.mjs";
import { App, expect, test, withoutPickers } from "./app.mjs";
import { hostSite } from "./static-host.mjs";

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("through a whole tour, every request is a GET for one of the site's own files", async ({ page, context }) => {
    const host = await hostSite();
    const seen = [];
    context.on("request", (request) => seen.push(request));
    await page.goto(host.url);
    await withoutPickers(page);
    const app = new App(page);
    await app.open({ name: "private-name.erf", buffer: await sampleBytes("lantern_bonus.erf") });
    await app.entry("lnt_ring.uti").click();
    await app.unlock(SAMPLE_PASSWORD);
    await app.tab("Fields");
    await app.field("Cost").click();
    await app.tab("References");
    await app.download(() => app.menu("Extract all", "Everything as a ZIP"));
    await app.open({ name: "w_lsw_lnt_0.msh", buffer: await sampleBytes("w_lsw_lnt_0.msh") });
    await expect(page.locator(".view canvas")).toBeVisible();
    await page.evaluate(() => navigator.serviceWorker.ready);
    host.stop();

    const own = ["", ...readdirSync(join(root, "dist"), { recursive: true })].map((name) => host.url + name);
    const overNetwork = seen.filter((request) => !request.url().startsWith("blob:"));
    expect(overNetwork.length).toBeGreaterThan(10);
    for (const request of overNetwork) {
      expect(own).toContain(request.url());
      expect([request.method(), request.postData()]).toEqual(["GET", null]);
    }
    expect(
      host.requests.filter(({ method, url }) => method !== "GET" || !own.includes(new URL(url, host.url).href)),
    ).toEqual([]);
    expect(JSON.stringify(host.requests)).not.toMatch(new RegExp(`private-name|lnt_ring|${SAMPLE_PASSWORD}`));
    expect(
      await page.evaluate(() =>
        JSON.stringify([localStorage, sessionStorage, history.state, location.href, document.cookie]),
      ),
    ).not.toContain(SAMPLE_PASSWORD);
  });
});

test("the policy binds the page and the workers that see files", async ({ page, site }) => {
  const other = await hostSite();
  await page.goto(site);
  await new App(page).open({ name: "a.txt", buffer: Buffer.from("x") });
  expect(page.workers().map((worker) => worker.url().slice(0, 5))).toEqual(["blob:"]);
  for (const scope of [page, ...page.workers()]) {
    expect(
      await scope.evaluate(
        (url) =>
          fetch(url, { mode: "no-cors" }).then(
            () => "sent",
            () => "refused",
          ),
        other.url,
      ),
    ).toBe("refused");
  }
  other.stop();
  expect(other.requests).toEqual([]);
});

test("a copied link names only the spot, asks for its file, and lands on the field", async ({ app, page, site }) => {
  const file = { name: "my (mod) & co.erf", buffer: erfOf([["ring #1.uti", await sampleBytes("lnt_ring.uti")]]) };
  await app.open(file);
  await app.entry("ring #1.uti").click();
  await app.tab("Fields");
  await page.getByLabel("Find a name or value").fill("PropertyPower");
  await expect(app.fields.getByRole("row", { selected: true })).toContainText("PropertyPower");
  await app.button("Copy link").click();
  const link = await app.copied();
  expect(link).toBe(
    `${site}#file=my%20%28mod%29%20%26%20co.erf&entry=ring%20%231.uti&tab=fields&field=PropertiesList/0/PropertyPower`,
  );

  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.getByRole("status")).toContainText("my (mod) & co.erf");
  await app.open(file);
  await expect(app.fields.getByRole("row", { selected: true })).toContainText("PropertyPower");
});

test("a link into the sample opens straight away", async ({ app, page, site }) => {
  await page.goto(`${site}#file=lantern_of_ashmere.dazip&entry=lnt_lantern.uti&tab=fields&field=Cost`);
  await expect(app.fields.getByRole("row", { selected: true })).toContainText("250");
});

test("every stop of the sample's tour leads somewhere", async ({ app, page }) => {
  await app.openSample();
  const stops = page.locator(".tour button");
  for (let index = 0, count = await stops.count(); index < count; index++) {
    const isFix = (await stops.nth(index).textContent()).startsWith("Its fix");
    await stops.nth(index).click();
    await expect(page.locator("#view > *, .unlock, .findings").first()).toBeVisible();
    if (isFix) {
      await page.getByRole("button", { name: "Take all of override" }).click();
      await expect(page.getByRole("dialog")).toContainText("The new lnt_sword.uti wins");
      await app.button("Cancel").click();
    }
    await expect(page.getByRole("alert")).toHaveCount(0);
    await page.getByRole("treeitem", { name: "Everything" }).click();
  }
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing serious in the ${colorScheme} theme`, async ({ app, page }) => {
    const check = async () => {
      const { violations } = await new AxeBuilder({ page }).analyze();
      const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
      expect(serious.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    };
    await page.emulateMedia({ colorScheme });
    await check();
    await app.openSample();
    await app.choose("lnt_ring.uti");
    await check();
    await app.unlock(SAMPLE_PASSWORD);
    await app.edit("Cost", "1");
    await app.tab("Conflicts");
    await expect(page.getByRole("listbox", { name: "Conflicts" })).toBeVisible();
    await check();
    await page.getByRole("listbox", { name: "Conflicts" }).getByRole("option").click();
    await expect(page.getByRole("listbox", { name: "Differences" })).toBeVisible();
    await check();
    await page.keyboard.press("?");
    await expect(page.getByRole("dialog", { name: "Keyboard shortcuts" })).toContainText("Ctrl+K");
    await check();
  });
}

// At 200% zoom a window of 1280 by 720 pixels is half as large in each direction.
for (const [width, height] of [
  [390, 800],
  [640, 360],
]) {
  test(`it is usable at ${width} by ${height} pixels`, async ({ app, page }) => {
    const overflow = () => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
    await page.setViewportSize({ width, height });
    expect(await overflow()).toBe(0);
    await app.openSample();
    await app.choose("lnt_lantern.uti");
    await app.tab("Fields");
    await app.field("Tag").click();
    await expect(app.field("Tag")).toBeInViewport();
    expect(await overflow()).toBe(0);
  });
}

test("the theme and a pane's width are kept, in the stored form of version 1", async ({ app, page }) => {
  await page.evaluate(() =>
    localStorage.setItem("erfscope.settings", '{"version":1,"theme":"dark","panes":{"list":333}}'),
  );
  await page.reload();
  await app.openSample();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await page.getByRole("separator", { name: "Width of Lists" }).press("ArrowRight");
  await app.button("Switch between light and dark").click();
  expect(await page.evaluate(() => localStorage.getItem("erfscope.settings"))).toBe(
    '{"version":1,"theme":"light","panes":{"list":357}}',
  );
});

test("a browser that lacks something essential gets a plain message", async ({ page, site }) => {
  await page.addInitScript(() => delete globalThis.WebAssembly);
  await page.goto(site);
  await expect(page.getByRole("alert")).toContainText("It lacks WebAssembly");
});

test("opened from disk, the page says what to do", async ({ page }) => {
  await page.goto(pathToFileURL(join(root, "dist/index.html")).href);
  await expect(page.getByText("it has to come from a web address")).toBeVisible();
});

test("over plain HTTP everything but the offline copy works", async ({ page, site }) => {
  // No request leaves: the test answers for this name, which is not loopback and so no secure context.
  await page.route("http://erfscope.test/**", async (route) =>
    route.fulfill({ response: await route.fetch({ url: site + new URL(route.request().url()).pathname.slice(1) }) }),
  );
  await page.goto("http://erfscope.test/");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  const app = new App(page);
  await app.openSample();
  await app.choose("lnt_lantern.uti");
  await app.button("Copy link").click();
  await expect(page.getByText("Link copied.")).toBeVisible();
  expect((await app.download(() => app.menu("Extract all", "shown as a ZIP"))).bytes.includes("lnt_lantern")).toBe(
    true,
  );
});
