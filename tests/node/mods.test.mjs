// The commands that show cards, write saves and say what a download would do.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { open } from "../../lib/index.js";
import { zip } from "../support/archives.mjs";
import { gff3 } from "../support/gff3.mjs";
import { folderWith, sampleBytes, samples } from "../support/inputs.mjs";
import { erfscope, withSamples } from "./run.mjs";

const DOCUMENTS = "BioWare/Dragon Age";
const bow = (cost, variation = 1) =>
  gff3("UTI ", [
    ["BaseItem", "int32", 19],
    ["Cost", "int32", cost],
    ["ModelVariation", "uint8", variation],
  ]);
const variations = async (id) =>
  Buffer.from(
    (await open({ name: "x.csv", bytes: Buffer.from(`ID,Label\nint,string\n${id},oak`) })).convert("gda").bytes,
  );
const within = (files) => {
  const cwd = folderWith(files);
  return { path: (name) => join(cwd, name), run: (...args) => erfscope(...args, { cwd }) };
};

test("show prints a card, and its JSON leads to the fields", () => {
  const { run } = within({ "a.uti": bow(20_005), "a.txt": "words" });
  assert.match(run("show", "a.uti").out, /Kind: Weapon - Shortbow \(19\)\n {2}Cost: 2 gold, 5 copper/);
  const [kind] = JSON.parse(run("show", "a.uti", "--json").out);
  assert.deepEqual([kind.label, kind.field, kind.path], ["Kind", "BaseItem", "a.uti"]);
  assert.match(run("show", "a.txt").err, /has no card/);
});

test("savegame writes a whole slot, or nothing", withSamples, async () => {
  const slot = join(samples, "dragon-age/saves/Lia-Slot_36");
  const { path, run } = within({ "a.uti": bow(1), "taken/x": "" });
  const changes = [
    "--money",
    "5g",
    "--give",
    "a.uti",
    "--member",
    "alistair",
    "--approval",
    "-20",
    "--stat",
    "cunning=30",
  ];
  assert.equal(run("savegame", slot, "-o", "Slot_37", ...changes, "--title", "Rich").status, 0);
  assert.deepEqual(readdirSync(path("Slot_37")), ["Lothering.das", "Lothering.das.met", "screen.dds"]);
  assert.match(run("show", "Slot_37").out, /^Rich\n.*Approval: -20\n.*Cunning: 30\n.*Money: 5 gold\n/s);
  assert.match(
    run("diff", join(slot, "Lothering.das"), "Slot_37/Lothering.das").out,
    /1 gold 30 silver 21 copper more, 1 item gained/,
  );
  assert.match(run("savegame", slot, "-o", "Slot_38", "--money", "1", "--forget", "9").err, /Lia does not have/);
  assert.equal(existsSync(path("Slot_38")), false);
  assert.match(run("savegame", slot, "-o", "taken").err, /not an empty folder/);
  run("savegame", join(slot, "Lothering.das"), "-o", "Slot_39.zip");
  assert.deepEqual(
    (await open(path("Slot_39.zip"))).entry("Slot_39/Lothering.das").bytes(),
    readFileSync(join(slot, "Lothering.das")),
  );
});

for (const method of ["lzma1", "lzma2"]) {
  test(`a solid 7z that another program has packed with ${method} is extracted`, async () => {
    const files = {
      "m/Épée.uti": await sampleBytes("lnt_sword.uti"),
      "m/empty.txt": "",
      "m/big.txt": "oak ".repeat(3e6),
    };
    const { path, run } = within(files);
    const env = { ...process.env, LC_ALL: "C.UTF-8" };
    execFileSync("bsdtar", ["--format=7zip", `--options=compression=${method}`, "-cf", "m.7z", "m"], {
      cwd: path(""),
      env,
    });
    assert.equal(run("extract", "m.7z", "-o", "out").err, "");
    for (const [name, content] of Object.entries(files))
      assert.ok(readFileSync(path(`out/${name}`)).equals(Buffer.from(content)), name);
  });
}

test("a download's clash is previewed, renumbered and gone", async () => {
  const { path, run } = within({
    [`game/${DOCUMENTS}/packages/core/override/a/shortbow_variation_a.gda`]: await variations(50),
    "oak.zip": zip({
      "override/oak/shortbow_variation_oak.gda": await variations(50),
      "override/oak/oak.uti": bow(1, 50),
    }),
  });
  const before = run("preview", "oak.zip", "--with", "game", "--json");
  assert.deepEqual([before.status, JSON.parse(before.out).map(({ kind }) => kind)], [1, ["id-clash", "new", "new"]]);
  assert.match(
    run("renumber", "shortbow_variation", "50", "51", "oak.zip", "--with", "game", "-o", "game/x").err,
    /never written to/,
  );
  assert.match(
    run("renumber", "shortbow_variation", "50", "51", "oak.zip", "--with", "game", "-o", "fixed").out,
    /mended: .*id 50/,
  );
  assert.equal((await open(path("fixed/override/oak/oak.uti"))).get("ModelVariation").value, "51");
  assert.match(
    run("preview", "fixed", "--with", "game").out,
    /^No problem was found in what was examined: it adds 2 files/,
  );
});

test("merge writes nothing until each conflict has a winner", async () => {
  const { path, run } = within({ "base.uti": bow(1), "a.uti": bow(2, 7), "b.uti": bow(3) });
  const refused = run("merge", "a.uti", "b.uti", "--base", "base.uti", "-o", "m.uti", "--json");
  const [conflict] = JSON.parse(refused.out);
  assert.deepEqual(
    [refused.status, conflict.kind, conflict.field, existsSync(path("m.uti"))],
    [1, "conflict", "Cost", false],
  );
  assert.equal(run("merge", "a.uti", "b.uti", "--base", "base.uti", "-o", "m.uti", "--prefer", "2").status, 0);
  assert.deepEqual((await open(path("m.uti"))).bytes(), bow(3, 7));
  assert.match(run("merge", "a.uti", "b.uti", "-o", "a.uti", "--prefer", "1").err, /one of the inputs/);
});

test("repair writes the list as it goes into Documents, with a note", () => {
  const { path, run } = within({
    [`game/${DOCUMENTS}/Settings/AddIns.xml`]: "<AddInsList><AddInItem UID='a' Name='A & B'/></AddInsList>",
    [`game/${DOCUMENTS}/AddIns/a/core/data/a.nss`]: "",
  });
  assert.match(run("repair", "game", "-o", "fix").out, /mended: .*bare &.*no new problem/s);
  assert.match(readFileSync(path("fix/Settings/AddIns.xml"), "utf8"), /Name="A &amp; B"/);
  assert.match(readFileSync(path("fix/Erfscope fix.txt"), "utf8"), /AddIns\.xml {2}\(replaces yours\)/);
});

test("a compiled script is converted to source, and damage names its offset", async () => {
  const script = await sampleBytes("lnt_lantern.ncs");
  const { run } = within({ "a.ncs": script, "cut.ncs": script.subarray(0, 16) });
  assert.match(run("convert", "a.ncs", "--to", "nss").out, /void main\(\)\n\{\n.*if \(/s);
  assert.match(run("convert", "cut.ncs", "--to", "nss").err, /at 0xF run past the end/);
});
