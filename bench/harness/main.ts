// Runs the page's jobs on the files of the input, and times them. bench/workers.mjs calls these.
import { extractToFolder, runReport, runReportInPlace } from "../../wasm/browser/jobs.ts";
import { Pool } from "../../wasm/browser/pool.ts";

const READ_STEP = 8 << 20;

const pool = new Pool(() => undefined);
const engine = pool.main;
const control = { signal: new AbortController().signal, onProgress: () => undefined };
const chosenFiles = () => [...document.querySelectorAll("input")].flatMap((input) => [...(input.files ?? [])]);

async function timed<T>(work: () => Promise<T>): Promise<{ time: number; count: T }> {
  const start = performance.now();
  const count = await work();
  return { time: performance.now() - start, count };
}

const described = (file: File, id: number) => ({
  id,
  path: file.webkitRelativePath || file.name,
  size: file.size,
  treatment: "by-content" as const,
  content: file,
});

/** The first file gets the address "0". */
async function open(password?: string) {
  await engine.addFiles(chosenFiles().map(described));
  await engine.indexAll();
  if (password) await engine.unlock({ address: "0", password });
}

async function withMemory(work: () => Promise<number>) {
  await engine.memorySize();
  return { ...(await timed(work)), memory: await engine.memorySize() };
}

const harness = {
  bareRead: () =>
    timed(async () => {
      for (const file of chosenFiles()) {
        for (let at = 0; at < file.size; at += READ_STEP) await file.slice(at, at + READ_STEP).arrayBuffer();
      }
    }),
  /** As in the page, the archive is open before the job starts, and the job starts its own workers. */
  async extract(password?: string) {
    await open(password);
    const all = { scope: "0" };
    return timed(async () => {
      const plan = await pool.borrow((worker) => worker.planExtraction(all));
      return (await extractToFolder(pool, all, plan, "discard", control)).files;
    });
  },
  async search(text: string) {
    await open();
    return timed(async () => {
      let found = 0;
      await runReport(pool, ["startSearch", { text, field: "", type: "" }], control, ({ findings }) => {
        found += findings.length;
      });
      return found;
    });
  },
  list: () =>
    withMemory(() => open().then(async () => (await engine.listRows({ scope: "0", start: 0, count: 64 })).count)),
  convert: (to: "xml" | "csv") =>
    withMemory(() => open().then(async () => (await engine.convert({ address: "0", to })).bytes.length)),
  /** The time of each edit with the rows that the page then shows, and of each undo, from the last to the first. */
  async editAndUndo(fields: string[]) {
    await open();
    const address = "0";
    const showRows = () => Promise.all([engine.treeRows({ address, start: 0, count: 64 }), engine.pending()]);
    await showRows();
    const edits: number[] = [];
    const undos: number[] = [];
    for (const [index, field] of fields.entries()) {
      const text = `a name that is longer than the old one, number ${index}`;
      edits.push(
        (await timed(() => engine.change({ orders: [{ op: "set", address, field, text }] }).then(showRows))).time,
      );
    }
    while (undos.length < edits.length) undos.push((await timed(() => engine.undo({ address }).then(showRows))).time);
    return { edits, undos };
  },
  /** The time of each new list item with the rows that the page then shows, and of writing the file after it. */
  async addAndWrite(list: string, turns: number) {
    await open();
    const address = "0";
    const showRows = () => Promise.all([engine.treeRows({ address, start: 0, count: 64 }), engine.pending()]);
    await showRows();
    const write = async () => {
      await engine.verify({ address });
      return (await engine.readBytes({ address, offset: 0, count: READ_STEP })).bytes.length;
    };
    const additions: number[] = [];
    const writings = [];
    while (additions.length < turns) {
      const order = { address, op: "copy", from: `${list}/0`, path: `${list}/-` } as const;
      additions.push((await timed(() => engine.editField(order).then(showRows))).time);
      writings.push(await timed(write));
    }
    return { additions, writings };
  },
  /** The archives are indexed first. Choosing a campaign makes the engine forget all that it knew of the game. */
  async judge() {
    await open();
    const verdicts = [];
    for (let turn = 0; turn < 3; turn++) {
      await engine.choosePlaythrough({ campaign: "", language: "" });
      const judged = await timed(async () => {
        let found = 0;
        await engine.overview();
        await runReportInPlace(pool, ["startVerdict"], control, ({ findings }) => {
          found += findings.length;
        });
        return found;
      });
      verdicts.push(judged);
    }
    const whiches = [];
    for (let archive = 0; archive < 10_000; archive += 100)
      whiches.push(await timed(async () => (await engine.which({ name: `a${archive}_0000000.uti` })).findings.length));
    return { verdicts, whiches };
  },
  /** The install is indexed first. Each turn opens the download anew, so that it is unpacked again. */
  async preview(name: string) {
    const isDownload = (file: File) => file.name === name;
    const chosen = chosenFiles();
    await engine.addFiles(chosen.filter((file) => !isDownload(file)).map(described));
    await engine.indexAll();
    await engine.overview();
    const previews = [];
    for (const id of [chosen.length, chosen.length + 1, chosen.length + 2]) {
      const previewed = await timed(async () => {
        await engine.addFiles(chosen.filter(isDownload).map((file) => described(file, id)));
        await engine.indexAll();
        return (await engine.preview({ scope: String(id) })).findings.length;
      });
      previews.push(previewed);
      await engine.removeFiles({ ids: [id] });
    }
    return previews;
  },
  /** The size of the WebAssembly memory after each thousand resources. */
  async browse() {
    await open();
    const sizes: number[] = [];
    for (const first of [0, 1000, 2000]) {
      for (const { address } of (await engine.listRows({ scope: "0", start: first, count: 1000 })).rows) {
        await engine.describe({ address });
        await engine.treeRows({ address, start: 0, count: 64 });
      }
      sizes.push(await engine.memorySize());
    }
    return sizes;
  },
};

declare global {
  interface Window {
    harness: typeof harness;
  }
}
window.harness = harness;
