// The page's workers in Chromium, without the page.
import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { root } from "../scripts/lib/shell.mjs";
import { withBrowser } from "./browser.mjs";
import { ARCHIVES, buildBaseline } from "./command-line.mjs";
import { input, PASSWORD, WORDS, wholeInstall } from "./inputs.mjs";
import { ensure, mb, median, medians, ms, report, timed } from "./measure.mjs";
import { download } from "./mods.mjs";

/** @typedef {<T>(files: string[], work: (page: import("./browser.mjs").Page) => Promise<T>) => Promise<T>} WithFiles */

/** @param {(withFiles: WithFiles) => Promise<void>} use */
async function withHarness(use) {
  const outDir = join(root, "build", "harness");
  await build({
    configFile: false,
    logLevel: "warn",
    root: join(root, "bench", "harness"),
    build: { outDir, emptyOutDir: true },
  });
  await withBrowser(outDir, (visit) =>
    use((files, work) =>
      visit((page) =>
        page
          .locator(statSync(files[0] ?? "").isDirectory() ? "#folder" : "#files")
          .setInputFiles(files, { timeout: 300_000 })
          .then(() => work(page)),
      ),
    ),
  );
}

/** @param {WithFiles} withFiles @param {string[]} files */
const bareRead = (withFiles, files) => async () =>
  (await withFiles(files, (page) => page.evaluate(() => window.harness.bareRead()))).time;

/** @param {{ time: number, count: number }} result */
function timeOf({ time, count }) {
  ensure(count > 0, "the job has a result");
  return time;
}

export async function extract() {
  const baseline = buildBaseline();
  await withHarness(async (withFiles) => {
    for (const [name, work] of Object.entries(ARCHIVES)) {
      const files = [input(name)];
      const password = name === "big.erf" ? undefined : PASSWORD;
      const run = () =>
        withFiles(files, (page) => page.evaluate((key) => window.harness.extract(key), password)).then(timeOf);
      const [ours, other] = await medians(
        run,
        password ? () => timed(baseline, [input(name), password]).time : bareRead(withFiles, files),
      );
      if (password) report(`extract ${work}`, `${ms(ours)}; native ${ms(other)}`, other / ours, { atLeast: 1 });
      else report(`extract ${work}`, `${ms(ours)}; bare read ${ms(other)}`, ours / other, { atMost: 1.3 });
    }
  });
}

export async function search() {
  const folder = input("install/packages/core/data");
  const files = readdirSync(folder).map((name) => join(folder, name));
  await withHarness(async (withFiles) => {
    /** @param {string} word */
    const searchFor = (word, isPrepared = false) =>
      withFiles(files, (page) =>
        page.evaluate((asked) => window.harness.search(asked.word, asked.isPrepared), { word, isPrepared }),
      );
    const [first, cold] = await medians(
      async () => (await searchFor("lantern", true)).firstHit,
      async () => (await searchFor("lantern")).firstHit,
    );
    report("first hits of a common word", "", first, { atMost: 300, unit: "ms" });
    report("  without time to prepare", "", cold, { atMost: 300, unit: "ms" });
    for (const [kind, word] of Object.entries(WORDS)) {
      const [ours, bare] = await medians(() => searchFor(word).then(timeOf), bareRead(withFiles, files));
      report(`search 300,000 entries, ${kind} word`, `${ms(ours)}; bare read ${ms(bare)}`, ours / bare, {
        atMost: 1.5,
      });
    }
  });
}

export async function editing() {
  const fields = Array.from({ length: 1000 }, (_, index) => `16001/${index % 200}/16011/${index % 5}/1`);
  await withHarness(async (withFiles) => {
    const { edits, undos } = await withFiles([input("save.das")], (page) =>
      page.evaluate((paths) => window.harness.editAndUndo(paths), fields),
    );
    /** @type {[work: string, times: number[]][]} */
    const groups = [
      ["edits 1 to 20 of a 2 MB save", edits.slice(0, 20)],
      ["edits 981 to 1,000", edits.slice(-20)],
      ["undoing edits 1,000 to 981", undos.slice(0, 20)],
      ["undoing edits 20 to 1", undos.slice(-20)],
    ];
    for (const [work, times] of groups)
      report(work, `slowest ${ms(Math.max(...times))}`, median(times), { atMost: 16, unit: "ms" });
  });
}

export async function adding() {
  await withHarness(async (withFiles) => {
    const { additions, writings } = await withFiles([input("save.das")], (page) =>
      page.evaluate(() => window.harness.addAndWrite("16001/100/16011", 20)),
    );
    const slowest = (/** @type {number[]} */ times) => `slowest ${ms(Math.max(...times))}`;
    report("adding a list item to a 2 MB save", slowest(additions), median(additions), { atMost: 16, unit: "ms" });
    const times = writings.map(timeOf);
    report("writing it", slowest(times), median(times), { atMost: 200, unit: "ms" });
  });
}

export async function verdict() {
  await withHarness(async (withFiles) => {
    const { verdicts, whiches } = await withFiles([wholeInstall()], (page) =>
      page.evaluate(() => window.harness.judge()),
    );
    const times = verdicts.map(timeOf);
    report("verdict on 10,000 archives", `slowest ${ms(Math.max(...times))}`, median(times), {
      atMost: 5000,
      unit: "ms",
    });
    const asked = whiches.map(timeOf);
    report("which, among 500,000 entries", `slowest ${ms(Math.max(...asked))}`, median(asked), {
      atMost: 10,
      unit: "ms",
    });
  });
}

export async function preview() {
  const files = [download(100, "zip"), download(100, "7z")];
  await withHarness(async (withFiles) => {
    const previews = await withFiles([wholeInstall()], async (page) => {
      await page.locator("#files").setInputFiles(files);
      return page.evaluate(() => window.harness.preview(["mod.zip", "mod.7z"]));
    });
    for (const [name, turns] of Object.entries(previews)) {
      const times = turns.map(timeOf);
      report(`100 MB among 500,000 entries: ${name}`, `slowest ${ms(Math.max(...times))}`, median(times), {
        atMost: 3000,
        unit: "ms",
      });
    }
  });
}

export async function growth() {
  /** @type {[work: string, small: string, large: string, to?: "xml" | "csv"][]} */
  const pairs = [
    ["list 100,000 and 1,000,000 entries", "many.erf", "tenfold.erf"],
    ["1 and 10 MB of fields to XML", "half.das", "tenfold.das", "xml"],
    ["20,000 and 200,000 rows to CSV", "rows.gda", "tenfold.gda", "csv"],
  ];
  await withHarness(async (withFiles) => {
    for (const [work, smallName, largeName, to] of pairs) {
      /** @type {Record<string, number>} */
      const memory = {};
      /** @param {string} name */
      const run = (name) => async () => {
        const result = await withFiles([input(name)], (page) =>
          page.evaluate((format) => (format ? window.harness.convert(format) : window.harness.list()), to),
        );
        memory[name] = result.memory;
        return timeOf(result);
      };
      const [small, large] = await medians(run(smallName), run(largeName));
      const [less = 0, more = 0] = [memory[smallName], memory[largeName]];
      report(work, `${ms(small)} and ${ms(large)}`, large / small, { atMost: 12 });
      report("  WebAssembly memory", `${mb(less)} and ${mb(more)}`, more / less, { atMost: 12 });
    }
    const sizes = await withFiles([input("many.erf")], (page) => page.evaluate(() => window.harness.browse()));
    report("memory after each 1,000 resources", sizes.map(mb).join(", "), Math.max(...sizes) / Math.min(...sizes), {
      atMost: 1,
    });
  });
}
