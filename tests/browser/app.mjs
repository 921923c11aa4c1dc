// The page as a user works it. A test fails on any uncaught error or breach of the policy.
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { serve } from "../support/server.mjs";

export class App {
  constructor(page) {
    this.page = page;
    this.entries = page.getByRole("grid", { name: "Entries" });
    this.fields = page.getByRole("treegrid", { name: "Fields" });
    this.shown = page.getByRole("region", { name: "Content" });
  }

  /** Paths, or { name, buffer }. */
  async open(...files) {
    const inputs = files.map((file) =>
      typeof file === "string" ? file : { mimeType: "application/octet-stream", ...file },
    );
    await this.page.locator("#open-files").setInputFiles(inputs);
    await expect(this.shown).toBeVisible();
  }

  async openFolder(path) {
    await this.page.locator("#open-folder").setInputFiles(path);
    await expect(this.shown).toBeVisible({ timeout: 60_000 });
  }

  /** A real drag and drop of files or folders on disk. */
  async drop(...files) {
    const browser = await this.page.context().newCDPSession(this.page);
    for (const type of ["dragEnter", "dragOver", "drop"]) {
      await browser.send("Input.dispatchDragEvent", {
        type,
        x: 700,
        y: 400,
        data: { items: [], files, dragOperationsMask: 1 },
      });
    }
  }

  async openSample() {
    await this.page.getByRole("button", { name: "Try a sample" }).click();
    await expect(this.page.getByRole("columnheader", { name: "In", exact: true })).toBeVisible();
  }

  entry(name) {
    return this.entries.getByRole("row").filter({ has: this.page.getByText(name, { exact: true }) });
  }

  /** Filters the list, and opens the first entry of that name. */
  async choose(name) {
    await this.page.getByLabel("Filter entries").fill(name);
    await expect(this.entries.getByRole("row").nth(1)).toContainText(name);
    await this.entry(name).first().click();
    await expect(this.shown.getByRole("heading").first()).toContainText(name);
  }

  field(label) {
    return this.fields.getByRole("row").filter({ has: this.page.getByText(label, { exact: true }) });
  }

  tab(name) {
    return this.page.getByRole("tab", { name: new RegExp(`^${name}`) }).click();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: true });
  }

  async rightClick(target, item) {
    await target.click({ button: "right" });
    await this.page.getByRole("menuitem", { name: item }).first().click();
  }

  async menu(name, item) {
    await this.button(name).click();
    await this.page.getByRole("menuitem", { name: item }).click();
  }

  source(name) {
    return this.page.getByRole("treeitem").filter({ has: this.page.getByText(name, { exact: true }) });
  }

  async close(name) {
    await this.source(name).click();
    await this.button(`Close ${name}`).click();
    await expect(this.source(name)).toHaveCount(0);
  }

  async unlock(password) {
    await this.page.getByLabel("Password").fill(password);
    await this.button("Unlock").click();
  }

  async edit(label, text) {
    await this.tab("Fields");
    await this.field(label).dblclick();
    await this.page.getByLabel("New value").fill(text);
    await this.page.keyboard.press("Enter");
  }

  /** Answers the file picker that an action opens. */
  async chooseFile(action, path) {
    const [chooser] = await Promise.all([this.page.waitForEvent("filechooser"), action()]);
    await chooser.setFiles(path);
  }

  /** What an action downloads. */
  async download(action) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), action()]);
    const path = await download.path();
    return { name: download.suggestedFilename(), path, bytes: readFileSync(path) };
  }

  async copied() {
    await expect(this.page.getByRole("status").filter({ hasText: "copied" })).toBeVisible();
    await this.button("Dismiss").last().click();
    return this.page.evaluate(() => navigator.clipboard.readText());
  }
}

/** All that axe finds. */
export async function violations(page) {
  return (await new AxeBuilder({ page }).analyze()).violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
}

/** As in Firefox. A test cannot work a picker's window. */
export function withoutPickers(page) {
  return page.evaluate(() => Object.assign(window, { showDirectoryPicker: undefined }) && null);
}

/** Keeps the requests that match waiting, until the function that it gives is called. */
export async function holdRequests(page, pattern) {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.context().route(pattern, (route) => released.then(() => route.continue()));
  return release;
}

export const test = base.extend({
  site: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await serve();
      await use(server.url);
      server.stop();
    },
    { scope: "worker" },
  ],
  app: async ({ page, site }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => message.text().includes("Content Security Policy") && faults.push(message.text()));
    await page.goto(site);
    await use(new App(page));
    expect(faults).toEqual([]);
  },
});

export { expect };
