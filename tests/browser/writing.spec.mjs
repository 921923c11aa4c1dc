import { open } from "../../lib/index.js";
import { fileWith, folderWith, sampleBytes } from "../support/inputs.mjs";
import { expect, test } from "./app.mjs";

const made = async (csv, to) => Buffer.from((await open({ name: "x.csv", bytes: Buffer.from(csv) })).convert(to).bytes);
const csvOf = async (file) => String(Buffer.from((await open(file)).convert("csv").bytes)).slice(1);
const cell = (page, text) => page.getByRole("gridcell", { name: text, exact: true });
const copy = (page, text) => page.evaluate((content) => navigator.clipboard.writeText(content), text);

async function saved(app) {
  await app.tab("Changes");
  return app.download(() => app.button("Save as a loose file").click());
}

test("an item's list is edited from the keyboard, and one change is taken back alone", async ({ app, page }) => {
  await app.open({ name: "sword.uti", buffer: await sampleBytes("lnt_sword.uti") });
  await app.tab("Fields");
  await app.field("Cost").dblclick();
  await page.getByLabel("New value").pressSequentially("1x");
  await expect(page.getByRole("alert")).toContainText("from -2147483648 to 2147483647");
  await page.keyboard.press("Backspace");
  await page.keyboard.press("Enter");
  await app.field("PropertiesList").click();
  await page.keyboard.press("Insert");
  await expect(app.fields.getByRole("row", { selected: true })).toContainText(/^2struct/);
  await page.keyboard.press("Alt+ArrowUp");
  await expect(app.fields.getByRole("row", { selected: true })).toContainText(/^1struct/);
  await app.tab("Changes");
  await app.button("Undo the change to Cost").click();
  await expect(app.field("Cost")).toContainText("80");
  const item = await open(await saved(app));
  expect([
    item.get("Cost").value,
    item.get("PropertiesList").children,
    item.get("PropertiesList/1/PropertyID").value,
  ]).toEqual(["80", 3, "0"]);
  await expect(page.getByRole("status").filter({ hasText: "Saved" })).toContainText("override");
});

test("a struct is copied into another file", async ({ app, page }) => {
  await app.open(
    { name: "a.uti", buffer: await sampleBytes("lnt_sword.uti") },
    { name: "b.uti", buffer: await sampleBytes("lnt_sword.uti") },
  );
  await app.choose("a.uti");
  await app.tab("Fields");
  await app.field("PropertiesList").dblclick();
  await page.keyboard.press("ArrowDown");
  await expect(app.fields.getByRole("row", { selected: true })).toContainText(/^0Increase Strength/);
  await page.keyboard.press("Control+c");
  const { fields } = JSON.parse(await app.copied()).root;
  await app.choose("b.uti");
  await app.tab("Fields");
  await app.field("PropertiesList").click();
  await page.keyboard.press("Control+v");
  expect((await open(await saved(app))).get("PropertiesList/2/PropertyID").value).toBe(String(fields[0].value));
});

test("a table is edited like a spreadsheet, and a new row gets an id that no other file has", async ({ app, page }) => {
  const table = (rows) => made(`ID,Label,Cost\nint,string,float\n${rows}`, "gda");
  await app.open(
    { name: "abi_mine.gda", buffer: await table("5,Fire,1") },
    { name: "abi_other.gda", buffer: await table("6,Ice,2") },
  );
  await app.choose("abi_mine.gda");
  await cell(page, "Fire").click();
  await page.keyboard.type("Flame");
  await page.keyboard.press("Tab");
  await expect(cell(page, "1")).toHaveAttribute("aria-selected", "true");
  await app.menu("Change", "Add a row");
  await expect(page.getByRole("textbox", { name: "ID" })).toHaveValue("7");
  await page.keyboard.press("Enter");
  await cell(page, "7").click();
  await page.keyboard.press("ArrowRight");
  await copy(page, "Spark\t0,5\r\nShock\t****\r\n");
  await page.keyboard.press("Control+v");
  await expect(cell(page, "Shock")).toBeVisible();
  await page.keyboard.press("Control+d");
  await expect(cell(page, "9")).toBeVisible();
  await page.keyboard.press("Control+z");
  await expect(cell(page, "9")).toHaveCount(0);
  expect(await csvOf(await saved(app))).toBe("ID,Label,Cost\r\n5,Flame,1\r\n7,Spark,0.5\r\n8,Shock,0\r\n");
  await cell(page, "Spark").click();
  await app.menu("Change", "New fragment");
  const fragment = await app.download(() => app.button("Save").click());
  expect([fragment.name, await csvOf(fragment)]).toEqual(["abi_mymod.gda", "ID,Label,Cost\r\n7,Spark,0.5\r\n"]);
});

test("a CSV without types asks for them, and shows its faults by cell", async ({ app, page }) => {
  await app.open({ name: "own.csv", buffer: Buffer.from("ID;Size\r\n1;2,5\r\n") });
  await app.button("Make GDA…").click();
  await page.getByLabel("Type of Size").selectOption("int");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("Cell B2");
  await page.getByLabel("Type of Size").selectOption("float");
  expect(await csvOf(await app.download(() => app.button("Save own.gda").click()))).toMatch(/\r\n1,2.5\r\n$/);
});

test("missing lines are translated side by side, and through a CSV", async ({ app, page }) => {
  await app.open(
    { name: "m_en-us.tlk", buffer: await made("ID,Text\n1,Bow\n2,Sword\n3,Ring", "tlk") },
    { name: "m_fr-fr.tlk", buffer: await made("ID,Text\n1,Arc", "tlk") },
  );
  await app.choose("m_fr-fr.tlk");
  await app.tab("Side by side");
  await cell(page, "missing").first().dblclick();
  await page.keyboard.type("Épée");
  await page.keyboard.press("Enter");
  await page.getByLabel("Only missing lines (1)").check();
  const { bytes } = await app.download(() => app.button("Export as CSV").click());
  await app.chooseFile(
    () => app.button("Import a CSV…").click(),
    fileWith("t.csv", String(bytes).replace("Ring,", "Ring,Anneau")),
  );
  expect(await csvOf(await saved(app))).toBe("ID,Text\r\n1,Arc\r\n2,Épée\r\n3,Anneau\r\n");
});

test("XML is edited as text, with its fault marked, and keeps its mark and line ends", async ({ app, page }) => {
  await app.open({ name: "a.xml", buffer: Buffer.from("\uFEFF<a>\r\n</a>\r\n", "utf16le") });
  await app.tab("Text");
  await app.button("Edit").click();
  await page.locator(".cm-line", { hasText: "<a>" }).click();
  await page.keyboard.type("\nR&");
  await expect(page.locator(".cm-lint-marker-error")).toBeVisible();
  await page.keyboard.type("amp;D");
  await expect(page.locator(".cm-lint-marker-error")).toHaveCount(0);
  await app.button("Done").click();
  expect((await saved(app)).bytes.toString("utf16le")).toMatch(/^\uFEFF<a>\r\n *R&amp;D\r\n<\/a>\r\n$/);
});

test("a texture is replaced in its own format", async ({ app }) => {
  const picture = (await open({ name: "p.dds", bytes: await sampleBytes("ico_lnt_lantern.dds") })).convert("png").bytes;
  const original = await sampleBytes("ico_lnt_sword.dds");
  await app.open({ name: "icon.dds", buffer: original });
  await app.chooseFile(() => app.button("Replace this texture…").click(), fileWith("new.png", picture));
  const { bytes } = await saved(app);
  const formatOf = async (dds) => (await open({ name: "a.dds", bytes: dds })).info().facts["pixel format"];
  expect([bytes.equals(original), await formatOf(bytes)]).toEqual([false, await formatOf(original)]);
});

test("a folder is packed as a DAZIP from a short form", async ({ app, page }) => {
  await app.openFolder(folderWith({ "core/override/a.nss": "", "module/b.nss": "" }));
  await app.menu("More for these files", "Pack this folder as a DAZIP");
  await page.getByLabel("UID").fill("no spaces");
  await app.button("Save").click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("only the letters");
  await page.getByLabel("UID").fill("bows");
  const dazip = await app.download(() => app.button("Save").click());
  expect([dazip.name, (await open(dazip)).entries()[1].name]).toEqual([
    "bows.dazip",
    "Contents/addins/bows/core/override/a.nss",
  ]);
});
