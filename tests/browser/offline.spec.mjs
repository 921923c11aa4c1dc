import { createHash } from "node:crypto";
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { folderWith, root } from "../support/inputs.mjs";
import { App, expect, test } from "./app.mjs";
import { hostSite } from "./static-host.mjs";

test.use({ serviceWorkers: "allow" });

async function visit(page, url) {
  await page.goto(url);
  await expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe("activated");
  return new App(page);
}

test("after one visit everything works with the server gone", async ({ page }) => {
  const host = await hostSite();
  const app = await visit(page, host.url);
  host.stop();
  await page.reload();
  await app.openSample();
  await app.choose("w_lsw_lnt_0.mmh");
  await expect(page.locator(".view canvas")).toBeVisible();
  await app.tab("Conflicts");
  await expect(page.getByRole("listbox", { name: "Conflicts" })).toContainText("lnt_sword.uti");
  await page.goto(`${host.url}manual-using.html`);
  await page.getByRole("navigation").getByRole("link", { name: "Scripts" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Scripts");
  await page.goto(`${host.url}privacy.html`);
  await expect(page.getByRole("heading", { name: "Nothing leaves your computer" })).toBeVisible();
});

/** A next release: another title, and none of the old one's table view. */
function nextRelease() {
  const folder = folderWith();
  cpSync(join(root, "dist"), folder, { recursive: true });
  const page = readFileSync(join(folder, "index.html"), "utf8").replace("<title>", "<title>Next ");
  const [, listed, code] = /^const SITE = (.*?\n});(.*)$/s.exec(readFileSync(join(folder, "sw.js"), "utf8"));
  const { files } = JSON.parse(listed);
  files["index.html"] = `sha256-${createHash("sha256").update(page).digest("base64")}`;
  for (const name of Object.keys(files).filter((file) => file.includes("TableView"))) {
    delete files[name];
    rmSync(join(folder, name));
  }
  writeFileSync(join(folder, "index.html"), page);
  writeFileSync(join(folder, "sw.js"), `const SITE = ${JSON.stringify({ version: "next", files })};${code}`);
  return folder;
}

test("a new version is offered and not forced, and an old tab keeps its own files", async ({ page, context }) => {
  const host = await hostSite();
  const app = await visit(page, host.url);
  await app.openSample();
  const other = await visit(await context.newPage(), host.url);
  host.folder = nextRelease();
  await page.evaluate(async () => (await navigator.serviceWorker.ready).update());
  await expect(page.getByText("A new version of Erfscope is ready. Reloading closes your files.")).toBeVisible();

  await other.button("Reload").click();
  await expect(other.page).toHaveTitle(/^Next/);
  await expect(page).toHaveTitle(/^Erfscope/);
  await app.choose("prcscr_lnt.gda");
  await expect(app.shown.getByRole("columnheader", { name: /AreaListName/ })).toBeVisible();
  host.stop();
});

test("it can be installed, and opens the files that it is launched with", async ({ page, site }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "launchQueue", {
      value: { setConsumer: (consumer) => Object.assign(window, { launch: consumer }) },
    }),
  );
  const app = await visit(page, site);
  const browser = await page.context().newCDPSession(page);
  const { errors, data } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);
  const manifest = JSON.parse(data);
  expect(Object.values(manifest.file_handlers[0].accept).flat()).toEqual(
    expect.arrayContaining([".erf", ".rim", ".dazip", ".gda", ".das"]),
  );
  const maskable = manifest.icons.find(({ purpose }) => purpose === "maskable");
  expect(
    await page.evaluate(async (url) => (await createImageBitmap(await (await fetch(url)).blob())).width, maskable.src),
  ).toBe(512);

  await page.evaluate(() =>
    window.launch({ files: [{ name: "launched.txt", getFile: async () => new File(["hello"], "launched.txt") }] }),
  );
  await expect(app.shown).toContainText("hello");
});
