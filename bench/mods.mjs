// Downloads and scripts, in Node.js.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { cached, run } from "../scripts/lib/shell.mjs";
import { emptyFolder, erfscope, haveSameFiles, peakMegabytes } from "./command-line.mjs";
import { downloadEntries, input } from "./inputs.mjs";
import { ensure, medians, ms, report, timed } from "./measure.mjs";

const DICTIONARY_MEGABYTES = 8;

const PACKING = { "7z": ["--format=7zip", "--options=compression=lzma2"], zip: ["--format=zip"] };

/** A solid 7z or a ZIP of a mod that unpacks to that size. @param {number} megabytes @param {"7z" | "zip"} kind */
export function download(megabytes, kind = "7z") {
  const folder = cached(`bench-download-${megabytes}-${kind}`, (empty) => {
    mkdirSync(join(empty, "override"), { recursive: true });
    for (const [name, content] of downloadEntries(megabytes)) writeFileSync(join(empty, "override", name), content);
    run("bsdtar", [...PACKING[kind], "-cf", `mod.${kind}`, "override"], { cwd: empty });
    rmSync(join(empty, "override"), { recursive: true });
  });
  return join(folder, `mod.${kind}`);
}

export async function solid() {
  const file = download(256);
  const extraction = () => ["extract", file, "-o", emptyFolder("ours")];
  const [ours, theirs] = await medians(
    () => erfscope(...extraction()).time,
    () => timed("bsdtar", ["-xf", file, "-C", emptyFolder("theirs")]).time,
  );
  ensure(haveSameFiles("override"), "both extract the same files");
  report("extract a solid 7z of 256 MB", `${ms(ours)}; bsdtar ${ms(theirs)}`, ours / theirs, { atMost: 1.5 });
  const peak = peakMegabytes(extraction());
  if (peak) report("  memory", "peak of the whole process", peak, { atMost: 256 + DICTIONARY_MEGABYTES, unit: "MB" });
}

export async function decompile() {
  /** @type {typeof import("../wasm/node/index.ts")} */
  const { open } = await import(new URL("../lib/index.js", import.meta.url).href);
  /** @param {Buffer} bytes */
  const decompiling = (bytes) => async () => {
    const script = await open({ name: "script.ncs", bytes });
    const start = performance.now();
    const source = Buffer.from(script.convert("nss").bytes).toString();
    const time = performance.now() - start;
    script.close();
    ensure(source.includes("void main()") && !source.includes("goto"), "the script is structured");
    return time;
  };
  const [small, large] = [readFileSync(input("script.ncs")), readFileSync(input("tenfold.ncs"))];
  const [short, long] = await medians(decompiling(small), decompiling(large));
  report(`decompile ${Math.round(small.length / 1024)} KB`, "", short, { atMost: 100, unit: "ms" });
  const forEachByte = long / large.length / (short / small.length);
  report(`decompile ${Math.round(large.length / 1024)} KB`, `${ms(long)}; for each byte`, forEachByte, { atMost: 1.5 });
}
