// Runs the page's jobs on the files of the input, and times them. bench/workers.mjs calls these.
import { extractToFolder, prepareSearch, runReport, runReportInPlace } from "../../wasm/browser/jobs.ts";
import { Pool } from "../../wasm/browser/pool.ts";

const READ_STEP = 8 << 20;
const MOST_HITS = 100;
const FILES_AT_ONCE = 64;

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
  treatment: "by-content" as const,
  content: file,
});

/** In pieces, as the page does. */
async function openFiles(files: ReturnType<typeof described>[]) {
  for (let at = 0; at < files.length; at += FILES_AT_ONCE) await pool.open(files.slice(at, at + FILES_AT_ONCE));
}

/** The first file gets the address "0". */
async function open(password?: string) {
  await openFiles(chosenFiles().map(described));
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
  /** In the page, the workers get ready while the user types. */
  async search(text: string, isPrepared: boolean) {
    await open();
    if (isPrepared) await prepareSearch(pool);
    const start = performance.now();
    let firstHit = 0;
    let count = 0;
    await runReport(pool, ["startSearch", { text, field: "", type: "" }], control, ({ findings }) => {
      count += findings.length;
      if (count > 0) firstHit ||= performance.now() - start;
      return count >= MOST_HITS;
    });
    return { time: performance.now() - start, count, firstHit };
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
  async preview(names: string[]) {
    const chosen = chosenFiles();
    await openFiles(chosen.filter(({ name }) => !names.includes(name)).map(described));
    await engine.indexAll();
    await engine.overview();
    const previews: Record<string, { time: number; count: number }[]> = {};
    let id = chosen.length;
    for (const file of chosen.filter(({ name }) => names.includes(name))) {
      const turns = [];
      for (; turns.length < 3; id++) {
        const previewed = await timed(async () => {
          await openFiles([described(file, id)]);
          await engine.indexAll();
          return (await engine.preview({ scope: String(id) })).findings.length;
        });
        turns.push(previewed);
        await engine.removeFiles({ ids: [id] });
      }
      previews[file.name] = turns;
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
