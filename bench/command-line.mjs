// Whole commands, from the start of Node.js to its end.
import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compile } from "../scripts/lib/cmake.mjs";
import { CLI, input, PASSWORD, WORDS } from "./inputs.mjs";
import { ensure, mb, median, medians, mediansOf, ms, report, TURNS, timed } from "./measure.mjs";

export const ARCHIVES = {
  "locked.erf": "256 MB, Blowfish",
  "packed.erf": "256 MB, Blowfish and deflate",
  "big.erf": "1 GiB, plain",
};

/** Work on two cores varies most, and these turns are short. */
const MANY_TURNS = 5 * TURNS;

// Output goes to memory where it can, so that no disk is measured.
const scratch = mkdtempSync(join(existsSync("/dev/shm") ? "/dev/shm" : tmpdir(), "erfscope-bench-"));
process.on("exit", () => rmSync(scratch, { recursive: true, force: true }));

/** @param {string} name */
export function emptyFolder(name) {
  const folder = join(scratch, name);
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder);
  return folder;
}

/** @param {string[]} args */
export const erfscope = (...args) => timed(process.execPath, [CLI, ...args]);
/** @param {string} name */
const extractArguments = (name) => ["extract", input(name), "-o", emptyFolder("ours"), "--password", PASSWORD];

export const buildBaseline = () => join(compile("bench", "baseline"), "baseline");

export function haveSameFiles(within = "") {
  /** @param {string} folder @param {string} name */
  const read = (folder, name) => readFileSync(join(scratch, folder, within, name));
  return readdirSync(join(scratch, "theirs", within)).every((name) => read("ours", name).equals(read("theirs", name)));
}

export async function extract() {
  const baseline = buildBaseline();
  for (const [name, work] of Object.entries(ARCHIVES)) {
    const [ours, theirs] = await mediansOf(
      MANY_TURNS,
      () => erfscope(...extractArguments(name)).time,
      () => timed(baseline, [input(name), PASSWORD, emptyFolder("theirs")]).time,
    );
    ensure(haveSameFiles(), `both extract the same files from ${name}`);
    report(`extract ${work}`, `${ms(ours)}; native ${ms(theirs)}`, theirs / ours, {
      atLeast: name === "big.erf" ? 1 : 2.5,
    });
  }
}

export function blowfish() {
  const { stdout } = timed(process.execPath, [join(compile("wasm", "blowfish_speed"), "blowfish_speed.cjs")]);
  /** @type {{ bytes: number, turns: number[][] }} */
  const { bytes, turns } = JSON.parse(stdout);
  const [ours = 0, theirs = 0] = [0, 1].map((side) => (1000 * bytes) / median(turns.map((turn) => turn[side] ?? 0)));
  report("Blowfish loop", `${mb(ours)}/s; OpenSSL ${mb(theirs)}/s`, ours / theirs, { atLeast: 1.7 });
}

export async function saveToXml() {
  const [time, start] = await medians(
    () => erfscope("convert", input("save.das"), "--to", "xml", "-o", join(emptyFolder("ours"), "save.xml")).time,
    () => erfscope("--version").time,
  );
  report("2 MB save to XML", `of which starting ${ms(start)}`, time, { atMost: 200, unit: "ms" });
}

export async function csvToGda() {
  const [csv, gda] = [join(scratch, "rows.csv"), join(scratch, "rows.gda")];
  const rows = Array.from(
    { length: 100_000 },
    (_, id) => `${id},Row ${id},${id * 7},${id / 8},ico_${id % 500},${id % 2}`,
  );
  writeFileSync(
    csv,
    ["ID,Label,NameStrRef,Cost,Icon,Enabled", "int,string,int,float,resource,bool", ...rows].join("\r\n"),
  );
  const [time, start] = await medians(
    () => erfscope("convert", csv, "--to", "gda", "-o", gda).time,
    () => erfscope("--version").time,
  );
  ensure(JSON.parse(erfscope("info", gda, "--json").stdout).rows === rows.length, "the table has every row");
  report("100,000 rows from CSV to GDA", `of which starting ${ms(start)}`, time, { atMost: 1000, unit: "ms" });
}

export async function search() {
  const bareRead = `const fs = require("node:fs");
    for (const file of fs.readdirSync(process.argv[1], { recursive: true, withFileTypes: true })) {
      if (file.isFile()) fs.readFileSync(require("node:path").join(file.parentPath, file.name));
    }`;
  for (const [kind, word] of Object.entries(WORDS)) {
    const find = () => {
      const { time, stdout } = erfscope("search", word, input("install"));
      ensure(stdout.includes(word), `the search finds ${word}`);
      return time;
    };
    const [ours, bare] = await mediansOf(
      MANY_TURNS,
      find,
      () => timed(process.execPath, ["-e", bareRead, input("install")]).time,
    );
    report(`search 300,000 entries, ${kind} word`, `${ms(ours)}; bare read ${ms(bare)}`, ours / bare, { atMost: 2 });
  }
}

/** Of a command's whole process. Only Linux tells. @param {string[]} args */
export function peakMegabytes(args) {
  // Unlike maxRSS, this does not inherit the peak of the parent process.
  if (!existsSync("/proc/self/status")) return undefined;
  const printPeak = `data:text/javascript,import { readFileSync } from "node:fs";
    process.on("exit", () => console.error(readFileSync("/proc/self/status", "utf8")))`;
  const { stderr } = timed(process.execPath, ["--import", printPeak, CLI, ...args]);
  return Number(/VmHWM:\s*(\d+)/.exec(stderr)?.[1]) / 1024;
}

/** @type {Record<string, (id: number) => string>} */
const XML_LINES = {
  "a save's export": (id) =>
    `  <field name="SAVEGAME_OBJECT_TAG" id="16222" type="string">gen_im_qck_health_${id}</field>`,
  "dense rows": (id) =>
    `  <Row id="${id}" kind="item"><Name>Item number ${id}</Name><Cost>${id * 7}</Cost><Flag/></Row>`,
};

/** It is alone in its folder. @param {string} shape */
export function writeLargeXml(shape) {
  const file = join(emptyFolder("xml"), "large.xml");
  const lines = Array.from({ length: 520_000 }, (_, id) => XML_LINES[shape]?.(id));
  writeFileSync(file, `<Rows>\n${lines.join("\n")}\n</Rows>`);
  return file;
}

export function largeXml() {
  const commands = [["info"], ["convert", "--to", "json", "-o", join(emptyFolder("ours"), "a.json")]];
  for (const shape of Object.keys(XML_LINES)) {
    const file = writeLargeXml(shape);
    const { size } = statSync(file);
    for (const [command, ...rest] of commands) {
      emptyFolder("ours");
      const peak = 2 ** 20 * (peakMegabytes([String(command), file, ...rest]) ?? Number.NaN);
      report(`${command} of ${shape}, ${mb(size)}`, `peak of the process ${mb(peak)}`, peak / size, { atMost: 5 });
    }
  }
}

export function memory() {
  for (const [name, work] of Object.entries({ ...ARCHIVES, "many.erf": "100,000 entries" })) {
    const peak = peakMegabytes(extractArguments(name));
    if (!peak) return console.log("  only Linux tells a process's peak memory");
    report(`extract ${work}`, "peak of the whole process", peak, { atMost: 256, unit: "MB" });
  }
}
