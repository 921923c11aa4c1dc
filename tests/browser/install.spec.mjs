import { folderWith, sampleBytes } from "../support/inputs.mjs";
import { expect, test } from "./app.mjs";

const DOCUMENTS = "Users/ann/BioWare/Dragon Age";
const OVERRIDE = `${DOCUMENTS}/packages/core/override`;

async function install(more = {}) {
  return folderWith({
    ...more,
    "Game/bin_ship/daorigins.exe": "",
    "Game/packages/core/data/x.nss": "core",
    "Game/packages/core_ep1/data/x.nss": "awakening",
    [`${DOCUMENTS}/Settings/AddIns.xml`]: "<AddInsList>\n<AddInItem Name='Bows & Arrows'/></AddInsList>",
    [`${OVERRIDE}/Alpha/sword.uti`]: await sampleBytes("lnt_sword.uti"),
    [`${OVERRIDE}/Beta/sword.uti`]: await sampleBytes("lnt_lantern.uti"),
  });
}

test("an install opens on its verdict, which is copied without the user's name", async ({ app, page }) => {
  await app.openFolder(await install());
  await expect(app.shown.getByRole("status")).toHaveText("Found 1 error, 1 conflict.");
  await expect(page.getByRole("region", { name: "Errors" })).toContainText(/line 2.*In the game:.*What to do:/);
  await expect(page.getByRole("region", { name: "Conflicts between mods" })).toContainText(
    "Beta hides 1 file of Alpha",
  );
  await app.menu("Copy for a forum", "as text");
  const post = await app.copied();
  expect(post).toContain("Documents/packages/core/override/Beta/sword.uti");
  expect(post).not.toMatch(/\bann\b|erfscope-test/);
});

test("a large install's verdict is begun once, when all of it is open", async ({ app, page }) => {
  await page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    window.calls = [];
    Worker.prototype.postMessage = function (...message) {
      window.calls.push(message[0].argumentList?.[0]?.value?.name);
      postMessage.apply(this, message);
    };
  });
  const scripts = Array.from({ length: 300 }, (_, index) => [`Game/packages/core/data/s${index}.nss`, "core"]);
  await app.openFolder(await install(Object.fromEntries(scripts)));
  await expect(app.shown.getByRole("status")).toHaveText("Found 1 error, 1 conflict.");
  const calls = await page.evaluate(() => window.calls);
  expect(calls.filter((name) => ["saveSlots", "startVerdict"].includes(name))).toEqual(["saveSlots", "startVerdict"]);
  expect(calls.indexOf("saveSlots")).toBeGreaterThan(calls.lastIndexOf("openFiles"));
});

test("a hidden copy says why, and is compared with the winner in one click", async ({ app, page }) => {
  await app.openFolder(await install());
  await app.choose("sword.uti");
  await expect(app.shown).toContainText("The game loads another copy. Of two subfolders the later name wins");
  await app.button("Compare the two").click();
  await expect(page.getByRole("listbox", { name: "Differences" }).getByRole("option").first()).toBeVisible();
});

test("a loose file that would win says once that it is not installed yet", async ({ app }) => {
  await app.openFolder(await install());
  await app.open({ name: "x.nss", buffer: Buffer.from("mine") });
  await expect(app.shown).toContainText(/Once it is installed, the game loads this copy\. .* comes before /);
  await expect(app.shown).not.toContainText(/once it is put in override/i);
});

test("the campaign switch changes which copy is loaded", async ({ app, page }) => {
  await app.openFolder(await install());
  await app.choose("x.nss");
  await expect(app.shown).toContainText("The game loads this copy.");
  await page.getByLabel("Campaign").selectOption("Awakening");
  await expect(app.shown).toContainText("The game loads another copy.");
});
