// The commands that write the game's files.
import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { open, pack } from "../../lib/index.js";
import { erfOf, folderWith, sampleBytes, samples } from "../support/inputs.mjs";
import { erfscope, withSamples } from "./run.mjs";

const sword = await sampleBytes("lnt_sword.uti");
const inFolder = (files) => {
  const cwd = folderWith(files);
  return { path: (name) => join(cwd, name), run: (...args) => erfscope(...args, { cwd }) };
};

test("edit changes an entry's fields, all of them or none", async () => {
  const good = [
    { op: "copy", from: "PropertiesList/0", path: "PropertiesList/-" },
    { op: "replace", path: "PropertiesList/1/PropertyID", value: 7 },
  ];
  const { path, run } = inFolder({
    "a.erf": erfOf([["s.uti", sword]]),
    "good.json": `\uFEFF${JSON.stringify(good)}`,
    "bad.json": JSON.stringify([...good, { op: "remove", path: "Nothing" }]),
  });
  assert.equal(run("edit", "a.erf", "s.uti", "good.json", "-o", "b.erf").status, 0);
  assert.equal((await open(path("b.erf"))).entry("s.uti").get("PropertiesList/1/PropertyID").value, "7");
  assert.match(run("edit", "a.erf", "s.uti", "bad.json", "-o", "c.erf").err, /operation 3 \(remove Nothing\)/);
  assert.match(run("edit", "a.erf", "s.uti", "good.json", "-o", "good.json").err, /one of the inputs/);
  assert.equal(existsSync(path("c.erf")), false);
  const item = await open({ name: "s.uti", bytes: sword });
  assert.throws(() => item.edit([...good, { op: "remove", path: "Nothing" }]));
  assert.deepEqual(item.bytes(), sword);
});

test("edit changes an archive's entries, at any depth", async () => {
  const patch = [
    { op: "add", path: "New.txt", value: { file: "new.txt" } },
    { op: "move", from: "new.txt", path: "inner.erf/moved.txt" },
    { op: "copy", from: "inner.erf/a.txt", path: "Copy.txt" },
    { op: "remove", path: "old.txt" },
  ];
  const { path, run } = inFolder({
    "a.erf": erfOf([
      ["inner.erf", erfOf([["a.txt", "a"]])],
      ["old.txt", ""],
    ]),
    "p/new.txt": "new",
    "p/patch.json": JSON.stringify(patch),
  });
  assert.equal(run("edit", "a.erf", "p/patch.json", "-o", "b.erf").err, "");
  const archive = await open(path("b.erf"));
  assert.deepEqual(
    archive.entries().map(({ name }) => name),
    ["copy.txt", "inner.erf"],
  );
  assert.equal(String(archive.entry("inner.erf/moved.txt").bytes()), "new");
});

test("a plain CSV takes its types from the table, from --types, or is refused with a guess", async () => {
  const table = await sampleBytes("apr_base_lnt.gda");
  const { path, run } = inFolder({ "game/apr_base.gda": table, "x.csv": "ID,Odd\n1,2.5\n" });
  run("convert", "game/apr_base.gda", "--to", "csv", "-o", "apr_base_mine.csv");
  assert.equal(run("convert", "apr_base_mine.csv", "--to", "gda", "--with", "game", "-o", "out.gda").err, "");
  const typed = (file) => run("convert", file, "--to", "csv", "--with-types").out;
  assert.equal(typed("out.gda"), typed("game/apr_base.gda"));
  assert.match(run("convert", "x.csv", "--to", "gda", "-o", "x.gda").err, /type of Odd is not known.*int,float/);
  assert.equal(existsSync(path("x.gda")), false);
  run("convert", "x.csv", "--to", "gda", "--types", "int,float", "-o", "x.gda");
  assert.match(typed("x.gda"), /int,float\r\n1,2.5/);
});

test("a UTF-16 CSV becomes a talk table of either game", async () => {
  const { run } = inFolder({ "t.csv": Buffer.from("\uFEFFID\tText\r\n9\tМеч\r\n", "utf16le") });
  for (const version of ["0.2", "0.5"]) {
    run("convert", "t.csv", "--to", "tlk", "--format", version, "-o", `${version}.tlk`);
    assert.match(run("info", `${version}.tlk`).out, new RegExp(`TLK V${version}`));
    assert.match(run("convert", `${version}.tlk`, "--to", "csv").out, /9,Меч/);
  }
});

test("each worksheet of the real workbook becomes a table", withSamples, () => {
  const { path, run } = inFolder({});
  assert.equal(
    run("convert", join(samples, "dragon-age/worksheets/party_picker_normal.xls"), "--to", "gda", "-o", "out").err,
    "",
  );
  assert.match(readdirSync(path("out")).join(), /^party_picker\w*\.gda$/i);
});

test("every real save comes back from JSON with the same tree", withSamples, async () => {
  const saves = readdirSync(join(samples, "dragon-age/saves"), { recursive: true }).filter((name) =>
    name.endsWith(".das"),
  );
  assert.equal(saves.length, 4);
  for (const name of saves) {
    const json = (await open(join(samples, "dragon-age/saves", name))).convert("json").bytes;
    const { bytes } = (await open({ name: "save.json", bytes: json })).convert("gff");
    assert.ok(Buffer.from((await open({ name, bytes })).convert("json").bytes).equals(json), name);
  }
});

test("an add-in's folder becomes a DAZIP that passes the checks", async () => {
  const { path, run } = inFolder({ "My Mod/core/override/a.nss": "", "My Mod/.git/x": "" });
  assert.equal(run("pack", "My Mod", "-o", "m.dazip", "--title", "Bows & ]]> Arrows").err, "");
  const dazip = await open(path("m.dazip"));
  assert.deepEqual(
    dazip.entries().map(({ name }) => name),
    ["Manifest.xml", "Contents/addins/my_mod/core/override/a.nss"],
  );
  const item = (field) => dazip.entry("Manifest.xml").get(`Manifest/AddInsList/AddInItem/${field}`).value;
  assert.deepEqual(["Title/@DefaultText", "Type", "FileList/Folder/@src"].map(item), [
    "Bows & ]]> Arrows",
    "1",
    "addins/",
  ]);
  assert.equal(run("check", "m.dazip").status, 0);
});

test("a manifest is completed, and one that disagrees with the folders stops the packing", async () => {
  const manifest = (uid) =>
    `<Manifest><AddInsList><AddInItem UID="${uid}" Priority="7"><Own/></AddInItem></AddInsList></Manifest>`;
  const { path, run } = inFolder({
    "m/Manifest.xml": manifest("x"),
    "m/Contents/addins/x/core/a.nss": "",
    "m/Contents/packages/core/override/b.nss": "",
  });
  run("pack", "m", "-o", "m.dazip");
  assert.match(run("cat", "m.dazip", "Manifest.xml").out, /Priority="7".*<Own \/>.*"addins\/".*"packages\/"/s);
  writeFileSync(path("m/Manifest.xml"), manifest("other"));
  assert.match(run("pack", "m", "-o", "n.dazip").err, /no folder Contents\/addins\/other/);
  assert.equal(existsSync(path("n.dazip")), false);
});

test("a nameless entry keeps its hash through extract and pack", async () => {
  const { path } = inFolder({ "in/secret.gda": "x" });
  await pack(path("in"), path("a.erf"), { format: "3.0" });
  const record = (bytes) => bytes.subarray(48 + bytes.readUInt32LE(16)).subarray(0, 16);
  const bytes = readFileSync(path("a.erf"));
  record(bytes).writeUInt32LE(0xffffffff);
  await (await open({ name: "a.erf", bytes })).extract(path("out"));
  await pack(path("out"), path("b.erf"), { format: "3.0" });
  assert.deepEqual(record(readFileSync(path("b.erf"))), record(bytes));
});
