// Makes the inputs, 3 GB in all, out of the sample's files and noise. They are kept in the cache.
import { spawnSync } from "node:child_process";
import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
  writeSync,
} from "node:fs";
import { extname, join, resolve } from "node:path";
import { compile } from "../scripts/lib/cmake.mjs";
import { announce, cached, root, run } from "../scripts/lib/shell.mjs";

export const PASSWORD = "1234567890";
export const CLI = join(root, "lib", "cli.cjs");
/** Words to search the install for. The first is in one entry; the second in one line of its talk table. */
export const WORDS = { rare: "needleword", spoken: "whisperword" };

const MB = 2 ** 20;
/** They average 1.2 KB, as the small files of a real mod do. */
const SMALL = [
  "lnt_sword.uti",
  "lnt_lantern.uti",
  "apr_base_lnt.gda",
  "c_lnt_wyrm_0.mmh",
  "fxp_lnt_flame.mmh",
  "w_lsw_lnt.mao",
  "c_lnt_wyrm.sway.ani",
  "lnt100cr_keeper.dlg",
];

/** @typedef {[name: string, content: Buffer]} Entry */

/** @param {string} path @param {Entry[]} entries */
function writeErf(path, entries) {
  const head = Buffer.alloc(32 + 72 * entries.length);
  head.write("ERF V2.0", "utf16le");
  head.writeUInt32LE(entries.length, 16);
  let offset = head.length;
  entries.forEach(([name, content], index) => {
    const record = 32 + 72 * index;
    head.write(name, record, 64, "utf16le");
    head.writeUInt32LE(offset, record + 64);
    head.writeUInt32LE(content.length, record + 68);
    offset += content.length;
  });
  const file = openSync(path, "w");
  writeSync(file, head);
  for (let first = 0; first < entries.length; first += 200) {
    writeSync(file, Buffer.concat(entries.slice(first, first + 200).map(([, content]) => content)));
  }
  closeSync(file);
}

/** A DXT5 texture of noise that deflates to about three fifths, as real ones do. @param {number} side @returns {Entry} */
function texture(side, seed = side) {
  const bytes = Buffer.alloc(128 + Math.floor((side * side * 4) / 3));
  let state = seed;
  const noise = () => {
    state = (Math.imul(state, 1_664_525) + 1_013_904_223) >>> 0;
    return state >>> 24;
  };
  for (let block = 128; block < bytes.length; block += 16) {
    const source = block - 16 * (1 + noise());
    if (source >= 128 && noise() < 100) bytes.copy(bytes, block, source, source + 16);
    else
      bytes.set(
        Uint8Array.from(
          { length: Math.min(16, bytes.length - block) },
          (_, at) => noise() & (at % 4 < 2 ? 0x1f : 0xff),
        ),
        block,
      );
  }
  bytes.write("DDS |");
  bytes.write("DXT5", 84);
  for (const offset of [12, 16]) bytes.writeUInt32LE(side, offset);
  bytes.writeUInt32LE(4, 80);
  return ["texture.dds", bytes];
}

/** @param {Entry[]} pool @param {number} count @param {string} [stem] @returns {Entry[]} */
function repeated(pool, count, stem = "res") {
  const rounds = Array.from({ length: Math.ceil(count / pool.length) }, () => pool);
  return rounds
    .flat()
    .slice(0, count)
    .map(([name, content], index) => [`${stem}${String(index).padStart(7, "0")}${extname(name)}`, content]);
}

/** @param {Entry[]} pool @param {number} bytes */
function filling(pool, bytes) {
  return repeated(pool, Math.ceil((bytes * pool.length) / pool.reduce((sum, [, content]) => sum + content.length, 0)));
}

/** @param {string} name @returns {Entry} */
function sampleEntry(name) {
  return [name, spawnSync(process.execPath, [CLI, "cat", join(root, "dist", "lantern_of_ashmere.dazip"), name]).stdout];
}

/** @param {string} folder @param {Entry[]} entries */
function writeEncrypted(folder, entries) {
  const loose = join(folder, "loose");
  mkdirSync(loose);
  for (const [name, content] of entries) writeFileSync(join(loose, name), content);
  const pack = [CLI, "pack", loose, "--format", "2.2", "--password", PASSWORD, "-o"];
  run(process.execPath, [...pack, join(folder, "locked.erf")]);
  run(process.execPath, [...pack, join(folder, "packed.erf"), "--compress"]);
  rmSync(loose, { recursive: true });
}

/** @param {string} folder @param {Entry[]} small */
function writeInstall(folder, small) {
  const data = join(folder, "packages", "core", "data");
  mkdirSync(data, { recursive: true });
  for (let index = 0; index < 200; index++) {
    const entries = repeated(small, 1500, `a${index}_`);
    if (index === 150)
      entries.splice(
        -2,
        2,
        ["rare.nss", Buffer.from(`// ${WORDS.rare}`)],
        ["talk_en-us.tlk", readFileSync(join(folder, "..", "talk.tlk"))],
      );
    writeErf(join(data, `pack${index}.erf`), entries);
  }
}

/** 10,000 archives with 500,000 entries, and 20 mods that replace some of them and each other's. */
export function wholeInstall() {
  return cached("bench-install-1", (folder) => {
    const small = SMALL.map(sampleEntry);
    /** @param {string} path */
    const made = (path) => mkdirSync(join(folder, path), { recursive: true }) && join(folder, path);
    const empty = small.map(([name]) => /** @type {Entry} */ ([name, Buffer.alloc(0)]));
    for (let level = 0; level < 100; level++) {
      const path = String(made(`Game/packages/core/${level < 50 ? `env/l${level}` : `data/d${level}`}`));
      for (let index = 100 * level; index < 100 * (level + 1); index++)
        writeErf(join(path, `a${index}.erf`), repeated(empty, 50, `a${index}_`));
    }
    writeFileSync(join(String(made("Game/bin_ship")), "daorigins.exe"), "");
    for (let mod = 0; mod < 20; mod++) {
      const path = String(made(`BioWare/Dragon Age/packages/core/override/mod${mod}`));
      const entries = [...repeated(small, 50, `a${9000 + (mod >> 1)}_`), ...repeated(small, 200, `m${mod}_`)];
      writeErf(
        join(path, "mod.erf"),
        entries.map(([name, content]) => [name, Buffer.concat([content, Buffer.alloc(mod % 2, " ")])]),
      );
    }
  });
}

/** An override folder of 200 mods with 500 files each. */
export function looseFiles() {
  return cached("bench-loose-1", (folder) => {
    const small = SMALL.map(sampleEntry);
    for (let mod = 0; mod < 200; mod++) {
      const path = join(folder, "override", `mod${mod}`);
      mkdirSync(path, { recursive: true });
      for (const [name, content] of repeated(small, 500, `m${mod}_`)) writeFileSync(join(path, name), content);
    }
  });
}

/** Textures that all differ, since a solid archive would store a copy as nothing, among small files. @param {number} megabytes */
export function downloadEntries(megabytes) {
  const textures = Array.from({ length: 3 * megabytes }, (_, seed) => texture(512, seed));
  const small = SMALL.map(sampleEntry);
  const pool = textures.flatMap((one, index) => [one, ...small.slice(index % small.length).slice(0, 1)]);
  return repeated(pool, pool.length, "a9000_");
}

/** A character with 200 slots, each a copy of a real save if the samples are there, and else of the app's own. */
export function gallery() {
  const real = resolve(root, process.env.ERFSCOPE_SAMPLES ?? "../shared/samples", "dragon-age/saves/Lia-Slot_36");
  const hasSamples = existsSync(real);
  return cached(`bench-gallery-${hasSamples ? "real" : "sample"}`, (folder) => {
    /** @type {Entry[]} */
    const files = hasSamples
      ? readdirSync(real).map((name) => [name, readFileSync(join(real, name))])
      : ["Ashmere.das", "Ashmere.das.met", "screen.dds"].map(sampleEntry);
    for (let slot = 1; slot <= 200; slot++) {
      mkdirSync(join(folder, "Saves", `Slot_${slot}`), { recursive: true });
      for (const [name, content] of files) writeFileSync(join(folder, "Saves", `Slot_${slot}`, name), content);
    }
  });
}

/** The path of an input. All are made on first use. @param {string} name */
export function input(name) {
  const folder = cached("bench-inputs-2", (empty) => {
    announce(`Making the inputs in ${empty}`);
    mkdirSync(empty);
    run(process.execPath, [join(compile("wasm", "make_documents"), "make_documents.cjs"), empty]);
    const small = SMALL.map(sampleEntry);
    const textures = [256, 256, 512, 512, 512].map((side) => texture(side));
    const big = filling(textures, 1024 * MB);
    writeErf(join(empty, "big.erf"), big);
    writeErf(
      join(empty, "light.erf"),
      big.map(([entry, content]) => [entry, content.subarray(0, MB / big.length)]),
    );
    writeErf(join(empty, "many.erf"), repeated(small, 100_000));
    writeErf(join(empty, "tenfold.erf"), repeated(small, 1_000_000));
    writeEncrypted(
      empty,
      filling([...small, ...textures, ["save.das", readFileSync(join(empty, "half.das"))]], 256 * MB),
    );
    writeInstall(join(empty, "install"), small);
  });
  return join(folder, name);
}
