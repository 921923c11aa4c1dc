// The released commands: exit status, standard output and the files written. Messages on standard error may change.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folderWith } from "../../support/inputs.mjs";
import { PASSWORD, RELEASE_INPUTS } from "../../support/release-inputs.mjs";
import { serve } from "../../support/server.mjs";
import { api, cli, recordedTests } from "./recording.mjs";
import { checksum, checksumsIn, exportSummary, linesOf, restoreCapital, withoutProse } from "./summaries.mjs";

const recorded = recordedTests("command-line");
const folder = folderWith(RELEASE_INPUTS);
const out = join(folder, "out");

/** A line is words between spaces, with NAME=value in front for the environment. */
function run(line) {
  const words = line.split(" ");
  const variables = words.filter((word) => /^[A-Z_]+=/.test(word)).map((word) => word.split("="));
  const env = { SOURCE_DATE_EPOCH: "1257206400", ...Object.fromEntries(variables) };
  return spawnSync(process.execPath, [cli, ...words.slice(variables.length)], { cwd: folder, env });
}

function wholeAnswer(line, { stdout }) {
  const printed = stdout.length > 0 && /--json|--to json/.test(line) ? JSON.parse(stdout) : linesOf(stdout);
  const files = checksumsIn(out);
  return { printed, ...(files.length > 0 && { files }) };
}

/** Each line is a test, which starts with an empty folder `out`. */
function recordCommands(lines, answerOf = wholeAnswer) {
  for (const line of lines) {
    recorded(line, async () => {
      rmSync(out, { recursive: true, force: true });
      mkdirSync(out);
      const result = run(line);
      if (line.includes("pack to-pack") && result.status === 0) restoreCapital(join(out, "a.erf"));
      return { status: result.status, ...(await answerOf(line, result)) };
    });
  }
}

recordCommands([
  "ls items.erf",
  "ls plain.zip to-pack",
  "ls cut.erf",
  "ls locked.erf --json",
  `ls locked.erf --password ${PASSWORD} --json`,
  "ls hashed.erf --names names.txt",

  "info items.erf",
  "info loose/woods.gda --json",
  `info locked.erf ring.uti --password ${PASSWORD} --with loose`,

  "cat ash.dazip Contents/addins/ash/core/data/items.erf/notes.txt",
  `cat blowfish.erf known.bin --password ${PASSWORD}`,
  `ERFSCOPE_PASSWORD=${PASSWORD} get locked.erf ring.uti Cost`,

  "get loose/sword.uti LocalizedName",
  "get items.erf SWORD.uti LocalizedName --with loose/ash_en-us.tlk",
  "get outer.erf sword.uti LocalizedName --with loose --json",
  "get types4.gff 12201",

  "extract ash.dazip -o out",
  "extract items.erf *.uti --output out --json",
  `extract locked.erf -o out --password ${PASSWORD}`,
  "extract hashed.erf -o out --names names.txt",
  "extract cut.erf -o out",

  "convert ring.uti --to json",
  "convert items.erf ring.uti --to xml -o out/ring.xml",
  "convert hashed.erf woods.gda --to csv --names names.txt -o -",
  "convert loose/keeper.dlg --to txt --with loose/ash_en-us.tlk --with loose/woods.gda",

  "set loose/sword.uti Cost -5 -o out/sword.uti",
  "set items.erf sword.uti PropertiesList/1/PropertyID 0x10 -o out/items.erf",
  `set locked.erf ring.uti Cost 7 -o out/locked.erf --password ${PASSWORD}`,

  "pack to-pack -o out/a.erf",
  "pack to-pack -o out/a.erf --format 2.2 --json",
  `pack to-pack -o out/a.erf --password ${PASSWORD}`,
  `ERFSCOPE_PASSWORD=${PASSWORD} pack to-pack -o out/a.erf --format 2.2`,
  `ERFSCOPE_PASSWORD=${PASSWORD} pack to-pack -o out/a.erf --format V3.0`,

  "search phoenix loose",
  "search 80 loose ash.dazip --field cost --type int --json",
  `search ring locked.erf hashed.erf --password ${PASSWORD} --names names.txt`,
  "search nowhere loose",
  "refs sword.uti loose",
  "refs blade.mao loose --json",
  "diff items.erf newer.erf",
  "diff ring.uti cheap-ring.uti --json",
  "diff twins/a twins/b",
]);

recordCommands(["get loose/sword.uti PropertiesList"], (_, { stdout }) => ({ printed: JSON.parse(stdout) }));

recordCommands(["convert loose/icon.dds --to png"], (_, { stdout }) => exportSummary("png", stdout));

recordCommands(["convert loose/blade.mmh --to glb -o out/a.glb --with loose"], () =>
  exportSummary("glb", readFileSync(join(out, "a.glb"))),
);

// Compressed bytes depend on the compressor's version, so the archive is read back.
recordCommands(
  ["pack to-pack -o out/a.erf --compress", "pack to-pack -o out/a.erf --format 3.0 --compress"],
  async () => {
    const archive = await api.open(join(out, "a.erf"));
    const { format, facts } = archive.info();
    const entries = archive.entries().map(({ name }) => `${checksum(archive.entry(name).bytes())} ${name}`);
    archive.close();
    return { format, facts, entries };
  },
);

recordCommands(["conflicts game --json", "conflicts twins --json", "check faulty --json"], (_, { stdout }) => ({
  printed: JSON.parse(stdout).map(withoutProse),
}));

recordCommands(["conflicts game", "check faulty", "check twins/a"], (_, { stdout }) => ({
  paths: String(stdout).match(/\b(game|faulty|twins)\/[\w./]+\w/g) ?? [],
}));

// Bad input, and wrong calls.
recordCommands([
  "info absent.erf",
  "info cut.uti",
  "cat locked.erf ring.uti",
  "get ring.uti Absent",
  "set ring.uti Cost many -o out/ring.uti",
  "frobnicate",
  "ls",
  "ls items.erf --frobnicate",
  "convert ring.uti",
  "pack to-pack -o out/a.erf --format 2.0 --compress",
]);

test("extract writes nothing if a file exists, and replaces it with --force", () => {
  const target = folderWith({ "notes.txt": "mine" });
  const extract = (...flags) =>
    spawnSync(process.execPath, [cli, "extract", join(folder, "items.erf"), "-o", target, ...flags]).status;
  assert.equal(extract(), 1);
  assert.equal(existsSync(join(target, "sword.uti")), false);
  assert.equal(extract("--force"), 0);
  assert.equal(readFileSync(join(target, "notes.txt"), "utf8"), "Ash and oak\r\n");
});

const RELEASED_OPTIONS = {
  serve: "--port",
  ls: "--json --password --names",
  info: "--json --password --with",
  cat: "--password --names",
  extract: "-o --output --force --json --password --names",
  convert: "--to -o --output --with --password --names",
  get: "--json --password --with",
  set: "-o --output --password",
  search: "--field --type --json --password --names",
  refs: "--json --password --names",
  conflicts: "--json --password --names",
  check: "--json --password --names",
  diff: "--json --password --names",
  pack: "-o --output --format --compress --password --json",
};

function assertLists(line, words) {
  const { status, stdout } = run(line);
  const listed = String(stdout).split(/[\s,[\]]+/);
  assert.deepEqual({ status, unlisted: words.filter((word) => !listed.includes(word)) }, { status: 0, unlisted: [] });
}

test("--help lists every released command", () => {
  assertLists("--help", [...Object.keys(RELEASED_OPTIONS), "-h", "--help", "-V", "--version"]);
  assertLists("help pack", ["--compress"]);
});

for (const [command, options] of Object.entries(RELEASED_OPTIONS)) {
  test(`${command} -h lists every released option`, () => assertLists(`${command} -h`, options.split(" ")));
}

test("--version prints the version alone", () => {
  assert.match(String(run("--version").stdout), /^\d+\.\d+\.\d+\n$/);
});

test("serve prints the address of the page", async (context) => {
  const { url, stop } = await serve(cli);
  context.after(stop);
  assert.match(url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
  assert.match(await (await fetch(url)).text(), /<title>Erfscope/);
});
