// The links that release 1.0.0 gave out and what it stored, each in its exact form. They have to go on working.

import { erf22 } from "../support/archives.mjs";
import { PASSWORD, RELEASE_INPUTS } from "../support/release-inputs.mjs";
import { App, expect, test } from "./app.mjs";

const input = (path) => ({ name: path.split("/").at(-1), buffer: Buffer.from(RELEASE_INPUTS[path]) });
const selectedField = (app) => app.fields.getByRole("row", { selected: true });
const heading = (app) => app.shown.getByRole("heading").first();

/** As a click on a link does in a tab that is open already. */
const follow = (page, fragment) => page.evaluate((hash) => void Object.assign(location, { hash }), fragment);

async function copiedFragment(app) {
  await app.button("Copy link").click();
  return new URL(await app.copied()).hash;
}

const LOOSE_FILES = Object.keys(RELEASE_INPUTS).filter((path) => path.startsWith("loose/"));

test("a link to each tab lands on it, and is written in the same form", async ({ app, page }) => {
  await app.open(...[...LOOSE_FILES, "Manifest.xml", "flame.mmh.xml"].map(input));
  const links = [
    ["#file=sword.uti&tab=hex&field=Cost", "Hex"],
    ["#file=sword.uti&tab=fields", "Fields"],
    ["#file=sword.uti&tab=references", "References"],
    ["#file=Manifest.xml&tab=summary", "Summary"],
    ["#file=keeper.dlg&tab=outline&field=12002/1", "Conversation"],
    ["#file=woods.gda&tab=table", "Table"],
    ["#file=icon.dds&tab=image", "Picture"],
    ["#file=blade.mmh&tab=model&field=6999/0", "3D"],
    ["#file=flame.mmh.xml&tab=curves&field=ModelHierarchy/Node/NodeEmitter%5B1%5D", "Curves"],
    ["#file=blade.mao&tab=text", "Text"],
  ];
  for (const [fragment, tab] of links) {
    await follow(page, fragment);
    await expect(heading(app)).toContainText(new URLSearchParams(fragment.slice(1)).get("file"));
    await expect(app.shown.getByRole("tab", { selected: true })).toHaveText(tab);
    expect(await copiedFragment(app)).toBe(fragment);
  }
});

test("a link with each kind of entry and field lands on it, and is written in the same form", async ({ app, page }) => {
  const oddlyNamed = { name: "Épée (it's *new*!) & ~co.", buffer: erf22({ "a+b #1.uti": RELEASE_INPUTS["ring.uti"] }) };
  const files = ["items.erf", "ash.dazip", "hashed.erf", "types3.gff", "types4.gff", "loose/blade.mao"];
  await app.open(oddlyNamed, ...files.map(input));
  const links = [
    ["#file=items.erf&entry=sword.uti&tab=fields&field=PropertiesList/1/PropertyID", "180"],
    ["#file=items.erf&entry=sword.uti&tab=fields&field=LocalizedName/id", "610001"],
    ["#file=ash.dazip&entry=Contents/addins/ash/core/data/items.erf/Ring.UTI&tab=fields&field=Cost", "500"],
    ["#file=hashed.erf&entry=art%5Cring.uti&tab=fields&field=Tag", "ring"],
    ["#file=hashed.erf&entry=16393064F802B1F1.gda&tab=fields&field=10003/0/10006", "white"],
    ["#file=types3.gff&tab=fields&field=Name/2", "French"],
    ["#file=types3.gff&tab=fields&field=a%252Fb%255B%2525", "a/b[%"],
    ["#file=types4.gff&tab=fields&field=12201/text", "Inline"],
    ["#file=blade.mao&tab=fields&field=MaterialObject/Texture%5B1%5D/%40ResName", "absent.dds"],
    [
      "#file=%C3%89p%C3%A9e%20%28it%27s%20%2anew%2a%21%29%20%26%20%7eco%2e&entry=a%2Bb%20%231.uti&tab=fields&field=Cost",
      "500",
    ],
  ];
  for (const [fragment, text] of links) {
    await follow(page, fragment);
    await expect(selectedField(app)).toContainText(text);
    expect(await copiedFragment(app)).toBe(fragment);
  }
});

test("links that were shortened or typed by hand are read too", async ({ app, page }) => {
  await app.open({ ...input("items.erf"), name: "my items.erf" }, ...["outer.erf", "types4.gff"].map(input));
  const links = [
    ["#file=my+items.erf&entry=sword.uti&tab=fields&field=Script", "glow"],
    ["#file=OUTER.ERF&entry=ring.uti&tab=fields&field=Cost", "500"],
    ["#field=Tag&tab=fields&entry=inner.erf%2Fsword.uti&file=outer.erf&unknown=1", "sword"],
    ["#file=types4.gff&field=NAME", "Wärden"],
    ["#file=types4.gff&tab=unknown&field=4", "-2.5"],
  ];
  for (const [fragment, text] of links) {
    await follow(page, fragment);
    await expect(selectedField(app)).toContainText(text);
  }
  await follow(page, "#file=outer.erf&entry=notes.txt");
  await expect(app.shown).toContainText("Ash and oak");
  await follow(page, "#file=my%20items.erf");
  await expect(heading(app)).toContainText("my items.erf");
});

test("a link asks for its file, then for the password, and lands on its field", async ({ app, page, site }) => {
  await page.goto("about:blank");
  await page.goto(`${site}#file=locked.erf&entry=ring.uti&tab=fields&field=Cost`);
  await expect(page.getByRole("status")).toContainText("locked.erf");
  await app.open(input("locked.erf"));
  await expect(heading(app)).toContainText("ring.uti");
  await app.unlock(PASSWORD);
  await expect(selectedField(app)).toContainText("500");
});

test("a link into the sample needs no file", async ({ app, page, site }) => {
  const entry = "Contents/addins/lantern_ashmere/core/data/lantern.erf/lnt_sword.uti";
  await page.goto("about:blank");
  await page.goto(`${site}#file=lantern_of_ashmere.dazip&entry=${entry}&tab=fields&field=Cost`);
  await expect(heading(app)).toContainText("lnt_sword.uti");
  await expect(selectedField(app)).toContainText("Cost");
});

for (const [theme, colorScheme] of [
  ["dark", "light"],
  ["light", "dark"],
]) {
  test(`settings of version 1 give the ${theme} theme and the panes' widths`, async ({ app, page }) => {
    await page.emulateMedia({ colorScheme });
    const stored = `{"version":1,"theme":"${theme}","panes":{"sources":181,"list":333}}`;
    await page.evaluate((text) => localStorage.setItem("erfscope.settings", text), stored);
    await page.reload();
    await app.open(input("items.erf"), input("outer.erf"));
    await expect(page.locator("html")).toHaveCSS("color-scheme", theme);
    await expect(page.getByRole("separator", { name: "Width of Sources" })).toHaveAttribute("aria-valuenow", "181");
    await expect(page.getByRole("separator", { name: "Width of Lists" })).toHaveAttribute("aria-valuenow", "333");
  });
}

test("a list of names of version 1 names a nameless entry", async ({ page, site }) => {
  // This page runs none of the app, which so finds the database just as the release left it.
  await page.goto(`${site}privacy.html`);
  await page.evaluate(async () => {
    const kept = {
      version: 1,
      name: "names.txt",
      bytes: new TextEncoder().encode("other.gda\r\nwoods.gda\r\n").buffer,
    };
    const opening = indexedDB.open("erfscope", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore("lists").put(kept, "names");
    await new Promise((onsuccess, onerror) => Object.assign(opening, { onsuccess, onerror }));
    opening.result.close();
  });
  await page.goto(site);
  const app = new App(page);
  await app.open(input("hashed.erf"));
  await expect(app.entry("woods.gda")).toBeVisible();
});
