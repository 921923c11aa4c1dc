import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { open } from "../../lib/index.js";
import { erfOf, fileWith, folderWith, SAMPLE, SAMPLE_PASSWORD, sampleBytes } from "../support/inputs.mjs";
import { serve } from "../support/server.mjs";
import { erfscope } from "./run.mjs";

const sword = await sampleBytes("Contents/addins/lantern_ashmere/core/data/lantern.erf/lnt_sword.uti");
const locked = fileWith("bonus.erf", await sampleBytes("lantern_bonus.erf"));
const items = fileWith(
  "items.erf",
  erfOf([
    ["Sword.uti", sword],
    ["note.txt", "hello"],
  ]),
);

function assertFails({ status, err }, wanted, message) {
  assert.equal(status, wanted, err);
  assert.match(err, message);
}

test("a wrong call exits with 2 and says what is wrong", () => {
  assertFails(erfscope("frobnicate"), 2, /no command "frobnicate"/);
  assertFails(erfscope("cat", items), 2, /usage: erfscope cat ARCHIVE ENTRY/);
  assertFails(erfscope("ls", items, "--force"), 2, /ls has no option --force/);
  assertFails(erfscope("convert", items, "--to", "pdf"), 2, /--to takes json, xml/);
  assertFails(erfscope("extract", items), 2, /-o DIR is needed/);
  assert.match(erfscope("--help").out, /extract ARCHIVE \[GLOB\.\.\.\] -o DIR/);
  assert.match(erfscope("--version").out, /^\d+\.\d+\.\d+\n$/);
});

test("ls and info give names, sizes and facts", () => {
  assert.deepEqual(
    JSON.parse(erfscope("ls", items, "--json").out).map(({ name, size }) => [name, size]),
    [
      ["Sword.uti", sword.length],
      ["note.txt", 5],
    ],
  );
  assert.equal(erfscope("ls", items).out, `${sword.length}  Sword.uti\n  5  note.txt\n`);
  assert.match(erfscope("info", items).out, /format: ERF V2\.0\n.*entries: 2\n/s);
  assert.equal(JSON.parse(erfscope("info", items, "sword.uti", "--json").out).facts["content type"], "UTI");
  assert.match(
    erfscope("ls", folderWith({ "deep/a.erf": readFileSync(items), "b.uti": sword })).out,
    /b\.uti\n.*deep\/a\.erf\/Sword\.uti\n/,
  );
});

test("cat, get and convert read an entry, also through nested archives", () => {
  assert.deepEqual(erfscope("cat", items, "SWORD.UTI").bytes, sword);
  assert.equal(erfscope("get", items, "sword.uti", "PropertiesList/1/PropertyID").out, "4001\n");
  assert.equal(erfscope("get", SAMPLE, "lnt_lantern.uti", "LocalizedName/id").out, "730100003\n");
  assert.equal(
    JSON.parse(erfscope("convert", items, "sword.uti", "--to", "json").out).root.fields.find(
      ({ name }) => name === "Cost",
    ).value,
    80,
  );
  assert.match(
    erfscope("convert", items, "sword.uti", "--to", "xml").out,
    /<field name="Cost" type="int32">80<\/field>/,
  );
  assertFails(erfscope("get", items, "sword.uti", "Price"), 1, /entry 0 \(Sword\.uti\): the root has no field "Price"/);
});

test("an encrypted archive lists without its password, and reads only with the right one", () => {
  assert.match(erfscope("ls", locked).out, /lnt_ring\.uti/);
  assertFails(erfscope("cat", locked, "readme.txt"), 1, /needs its password.*--password/);
  assertFails(erfscope("cat", locked, "readme.txt", "--password", "1"), 1, /wrong password/);
  assert.match(erfscope("cat", locked, "readme.txt", "--password", ` ${SAMPLE_PASSWORD} `).out, /^You have unlocked/);
  assert.equal(
    erfscope("get", locked, "lnt_ring.uti", "Cost", { env: { ERFSCOPE_PASSWORD: SAMPLE_PASSWORD } }).out,
    "500\n",
  );
});

test("empty, truncated, foreign and missing files are named for what they are", () => {
  assertFails(erfscope("ls", fileWith("a.erf", "")), 1, /a\.erf: .*it is empty/);
  assertFails(
    erfscope("ls", fileWith("a.erf", readFileSync(items).subarray(0, 99))),
    1,
    /144 bytes at 0x20 run past the end of the file \(99 bytes\)/,
  );
  assertFails(erfscope("info", fileWith("a.erf", "Rar!\x1a\x07\x00")), 1, /RAR: it is damaged or cut short/);
  assertFails(erfscope("ls", "no-such.erf"), 1, /no-such\.erf: no such file/);
});

test("among several files, a bad one is marked and the others are listed", () => {
  const { status, out } = erfscope("ls", items, fileWith("bad.erf", ""));
  assert.equal(status, 1);
  assert.match(out, /items\.erf\/Sword\.uti\n/);
  assert.match(out, /bad\.erf {2}\[.*it is empty/);
});

test("extract takes globs, and replaces files only with --force", () => {
  const folder = folderWith({ "note.txt": "mine" });
  assertFails(erfscope("extract", items, "-o", folder), 1, /note\.txt exists already/);
  assert.deepEqual(readdirSync(folder), ["note.txt"]);
  assert.equal(erfscope("extract", items, "*.UTI", "-o", folder).status, 0);
  assertFails(erfscope("extract", items, "*.dds", "-o", folder), 1, /no entry matches \*\.dds/);
  assert.equal(readFileSync(join(folder, "note.txt"), "utf8"), "mine");
  assert.equal(erfscope("extract", items, "-o", folder, "--force").status, 0);
  assert.equal(readFileSync(join(folder, "note.txt"), "utf8"), "hello");
});

test("hostile names stay in the folder and off the terminal", () => {
  const archive = fileWith(
    "x.erf",
    erfOf([
      ["../up.txt", "1"],
      ["NUL", "2"],
      ["a.txt", "3"],
      ["A.TXT", "4"],
      ["\x1b[2Jx", "5"],
    ]),
  );
  const outer = folderWith();
  const { status, err } = erfscope("extract", archive, "-o", join(outer, "in"));
  assert.equal(status, 0);
  assert.deepEqual(readdirSync(outer, { recursive: true }).sort(), [
    "in",
    "in/A (2).TXT",
    "in/_NUL",
    "in/_[2Jx",
    "in/__",
    "in/__/up.txt",
    "in/a.txt",
  ]);
  assert.ok(!(err + erfscope("ls", archive).out).includes("\x1b"));
});

test("extract never writes through a link or over its input", () => {
  const [folder, elsewhere] = [folderWith({ "self.erf": erfOf([["self.erf", "x"]]) }), folderWith()];
  symlinkSync(elsewhere, join(folder, "sub"));
  assertFails(
    erfscope("extract", fileWith("x.erf", erfOf([["sub/a.txt", "1"]])), "-o", folder, "--force"),
    1,
    /is a file or a link/,
  );
  assert.deepEqual(readdirSync(elsewhere), []);
  assertFails(erfscope("extract", join(folder, "self.erf"), "-o", folder, "--force"), 1, /one of the inputs/);
});

test("one bad entry is reported, and the others are extracted", () => {
  const folder = folderWith();
  assertFails(
    erfscope("extract", fileWith("x.erf", readFileSync(items).subarray(0, -1)), "-o", folder),
    1,
    /entry 1 \(note\.txt\): 5 bytes at/,
  );
  assert.deepEqual(readdirSync(folder), ["Sword.uti"]);
});

test("a large extraction over several threads gives every byte", () => {
  const entries = Array.from({ length: 40 }, (_, index) => [
    `${index}.dat`,
    Buffer.alloc(index === 7 ? 20e6 : 2e6, `entry ${index} `),
  ]);
  const folder = folderWith();
  assert.equal(erfscope("extract", fileWith("x.erf", erfOf(entries)), "-o", folder).status, 0);
  for (const [name, content] of entries) assert.ok(readFileSync(join(folder, name)).equals(content), name);
});

test("set writes a copy, checks the value, and never touches its input", () => {
  const [file, out] = [fileWith("sword.uti", sword), join(folderWith(), "out.uti")];
  assert.equal(erfscope("set", file, "Cost", "-5", "-o", out).status, 0);
  assert.equal(erfscope("get", out, "Cost").out, "-5\n");
  assertFails(erfscope("set", file, "Plot", "300", "-o", `${out}2`), 1, /from 0 to 255/);
  assert.ok(!existsSync(`${out}2`));
  assertFails(erfscope("set", file, "Cost", "1", "-o", file), 1, /one of the inputs/);
  assert.deepEqual(readFileSync(file), sword);
  assert.equal(
    erfscope("set", locked, "lnt_ring.uti", "Cost", "7", "-o", out, "--password", SAMPLE_PASSWORD).status,
    0,
  );
  assert.equal(erfscope("get", out, "lnt_ring.uti", "Cost", "--password", SAMPLE_PASSWORD).out, "7\n");
});

test("pack gives the same bytes for the same input, in every format", async () => {
  const folder = folderWith({ "sword.uti": sword, "note.txt": "hello" });
  const env = { SOURCE_DATE_EPOCH: "1265846400" };
  for (const options of [
    [],
    ["--format", "2.2", "--compress", "--password", "0042"],
    ["--format", "3.0", "--compress"],
  ]) {
    const [first, second] = ["1.erf", "2.erf"].map((name) => join(folderWith(), name));
    for (const out of [first, second]) assert.equal(erfscope("pack", folder, "-o", out, ...options, { env }).status, 0);
    assert.deepEqual(readFileSync(first), readFileSync(second));
    const archive = await open(first, { password: "0042" });
    assert.deepEqual(archive.entry("sword.uti").bytes(), sword);
    assert.equal(archive.info().facts.built, options.includes("3.0") ? undefined : "2010-02-11");
  }
});

test("pack refuses before it writes", () => {
  const out = join(folderWith(), "x.erf");
  assertFails(erfscope("pack", folderWith({ "a/x.uti": "", "b/X.uti": "" }), "-o", out), 1, /x\.uti and X\.uti/);
  assertFails(
    erfscope("pack", folderWith({ [`${"n".repeat(29)}.uti`]: "" }), "-o", out),
    1,
    /at most 32 characters: n{29}\.uti/,
  );
  assert.deepEqual(readdirSync(join(out, "..")), []);
  const folder = folderWith({ "x.erf": "old" });
  assertFails(erfscope("pack", folder, "-o", join(folder, "x.erf")), 1, /one of the inputs/);
});

test("the reports exit with 1 only when they have found something", () => {
  assert.match(erfscope("search", "wickblade", SAMPLE).out, /lnt_sword\.uti: LocalizedName\/id: “Wickblade”/);
  assert.match(erfscope("refs", "ico_lnt_sword.dds", SAMPLE).out, /Referenced by:.*lnt_sword\.uti: Icon/s);
  const conflicts = erfscope("conflicts", SAMPLE, "--json");
  assert.deepEqual([conflicts.status, JSON.parse(conflicts.out).map(({ kind }) => kind)], [1, ["conflict"]]);
  assert.equal(erfscope("conflicts", folderWith({ "a/x.uti": sword, "b/x.uti": sword })).status, 0);
  assert.equal(erfscope("check", SAMPLE).status, 0);
  assert.equal(erfscope("check", folderWith({ "x.uti": sword.subarray(0, 60) })).status, 1);
  assert.equal(erfscope("diff", items, fileWith("same.erf", readFileSync(items))).status, 0);
  const changed = erfscope(
    "diff",
    items,
    fileWith(
      "other.erf",
      erfOf([
        ["sword.uti", sword],
        ["new.txt", ""],
      ]),
    ),
  );
  assert.deepEqual([changed.status, changed.out], [1, "+ added new.txt: 0 bytes\n- removed note.txt: 5 bytes\n"]);
});

test("serve gives the site's own files, on loopback, and nothing else", async () => {
  const { url, stop } = await serve();
  try {
    assert.match(url, /^http:\/\/127\.0\.0\.1:\d+\/$/);
    assert.match(await (await fetch(url)).text(), /Content-Security-Policy/);
    assert.equal((await fetch(`${url}..%2Fpackage.json`)).status, 404);
    assert.equal((await fetch(url, { method: "POST" })).status, 405);
  } finally {
    stop();
  }
});

test("--encoding makes 8-bit text readable, and an unknown one is refused", () => {
  const script = fileWith("guard.nss", Buffer.from("// \xcf\xf0\xe8\xe2\xe5\xf2\n", "latin1"));
  assert.match(erfscope("convert", script, "--to", "txt").out, /Ïðèâåò/);
  assert.match(erfscope("convert", script, "--to", "txt", "--encoding", "windows-1251").out, /Привет/);
  assert.match(erfscope("search", "привет", script, "--encoding", "windows-1251").out, /guard\.nss/);
  assertFails(erfscope("convert", script, "--to", "txt", "--encoding", "klingon"), 1, /windows-1251.*not "klingon"/);
});

test("search takes a file's extension for its type, and says when a type is neither that nor a value's", () => {
  const folder = folderWith({ "sword.uti": sword, "notes.txt": "lnt_sword" });
  for (const type of ["uti", "*.UTI"])
    assert.match(erfscope("search", "lnt_sword", folder, "--type", type).out, /^(.*sword\.uti: .*\n)+$/);
  assert.match(
    erfscope("search", "lnt_sword", folder, "--type", "weapon").err,
    /the type "weapon", which is no usual one/,
  );
});
