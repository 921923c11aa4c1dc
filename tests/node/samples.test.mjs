// Real files, against what another program reads from them.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { open, openAll } from "../../lib/index.js";
import { folderWith, samples } from "../support/inputs.mjs";
import { erfscope, withSamples } from "./run.mjs";

const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");
const filesIn = (folder) => readdirSync(join(samples, folder), { recursive: true }).map((name) => join(folder, name));
const treeOf = async (input) => JSON.parse(Buffer.from((await open(input)).convert("json").bytes)).root;

test("every archive extracts, to its checksums where they are given", withSamples, async () => {
  const archives = ["dragon-age", "aurora", "peer-tests"]
    .flatMap(filesIn)
    .filter((name) => /\.(erf|rim|mod|hak|sav|dadbdata)$/.test(name));
  let checked = 0;
  for (const name of archives) {
    const folder = folderWith();
    const archive = await open(join(samples, name), { password: "23425" });
    assert.deepEqual(
      await archive.extract(folder),
      { files: archive.entries().length, renamed: [], failures: [] },
      name,
    );
    const found = readdirSync(folder, { withFileTypes: true })
      .filter((file) => file.isFile())
      .map((file) => `${sha256(readFileSync(join(folder, file.name)))}  ${file.name}`);
    const sums = join(samples, "readings", `${name}.sha256`);
    if (name.startsWith("peer-tests")) {
      assert.match(
        found.join(),
        /^37107dad17e4ec192cbd80525ffdcaef77e6fb995c78e8d51100ff9f858510c1 {2}\w+\.txt$/,
        name,
      );
    } else if (existsSync(sums)) {
      const normal = (lines) => lines.map((line) => line.toLowerCase()).sort();
      assert.deepEqual(normal(found), normal(readFileSync(sums, "utf8").trim().split("\n")), name);
    } else {
      continue;
    }
    checked++;
  }
  assert.equal(checked, 21);
});

const elementsOf = (node) => node.fields.filter(({ type }) => type === "element");
const attribute = (node, name) => node.fields.find((field) => field.name === `@${name}`)?.value;

/** Floats were printed with six decimals. */
function assertNumber(ours, theirs, place) {
  if (!/[.n]/i.test(theirs)) return assert.equal(String(ours), theirs, place);
  if (/nan/i.test(theirs)) return assert.equal(ours, "NaN", place);
  const nearest = Math.min(...[ours, Math.fround(ours)].map((number) => Math.abs(number - Number(theirs))));
  assert.ok(nearest <= 5.01e-7, `${place}: ${ours} is not ${theirs}`);
}

/** The other program's XML loses spaces at the ends of a text, and XML itself the kind of line end. */
const normalText = (text) => (text ?? "").replaceAll("\r\n", "\n").trim();

/**
 * The game pads each vector of such a list to four floats. The other program steps by three, so it gives the first
 * three quarters of the same floats, padding included, in other groups.
 */
function compareVectors(ours, theirs, place) {
  assert.equal(ours.length, theirs.length, `${place} has ${ours.length} children`);
  const floats = theirs.flatMap(elementsOf);
  const isPadding = (index) => index % 4 === 3;
  for (const [index, { value }] of floats.entries()) {
    const item = Math.floor(index / 4);
    if (!isPadding(index)) assertNumber(ours[item].value[index % 4], value, `${place}/${item}`);
  }
  return floats.filter((_, index) => !isPadding(index)).length;
}

/** It gives the number of values compared. */
function compare(ours, theirs, place) {
  const children = elementsOf(theirs);
  const each = (list, pick) => {
    assert.equal(list.length, children.length, `${place} has ${list.length} children`);
    return children.reduce(
      (sum, child, index) => sum + compare(pick(child, index), child, `${place}/${attribute(child, "label") ?? index}`),
      0,
    );
  };
  if (ours.link !== undefined) {
    assert.match(theirs.name, /struct/, place);
    return 0;
  }
  if (theirs.name === "generic" && children.length > 0) return compare(ours, children[0], place);
  if (theirs.name === "struct") {
    if (attribute(theirs, "id") && ours.type.startsWith("struct "))
      assert.equal(ours.type, `struct ${attribute(theirs, "id")}`, place);
    const fields = ours.fields ?? [];
    return each(fields, (child) =>
      fields.find((field) => String(field.id ?? field.name) === attribute(child, "label")),
    );
  }
  if (theirs.name === "vector3f_list") return compareVectors(ours.items, children, place);
  if (theirs.name.endsWith("list")) {
    const items = ours.items ?? [...Buffer.from(ours.value, "hex")].map((value) => ({ value }));
    return each(items, (_, index) => items[index]);
  }
  if (theirs.name === "tlkstring") return each(ours.fields, (_, index) => ours.fields[index]);
  if (theirs.name === "locstring") {
    assertNumber(ours.fields[0].value, attribute(theirs, "strref"), place);
    return each(ours.fields.slice(1), (child) =>
      ours.fields.find(({ id }) => String(id) === attribute(child, "language")),
    );
  }
  if (children.length > 0) return each(ours.value, (_, index) => ({ value: ours.value[index] }));
  if (theirs.name === "data") assert.equal(Buffer.from(ours.value, "hex").toString("base64"), theirs.value, place);
  else if (/string|resref|ascii|generic/.test(theirs.name))
    assert.equal(normalText(ours.value), normalText(theirs.value), place);
  else assertNumber(ours.value, theirs.value, place);
  return 1;
}

test("every GFF has the values of its reading", withSamples, async (context) => {
  let files = 0;
  let values = 0;
  for (const reading of filesIn("readings").filter((name) => /\.xml(\.gz)?$/.test(name) && !name.includes(".tlk"))) {
    const stored = readFileSync(join(samples, reading));
    const [document] = elementsOf(
      await treeOf({ name: "reading.xml", bytes: reading.endsWith(".gz") ? gunzipSync(stored) : stored }),
    );
    const name = reading.replace(/^readings\/|\.xml(\.gz)?$/g, "");
    values += compare(await treeOf(join(samples, name)), elementsOf(document)[0], name);
    files++;
  }
  context.diagnostic(`${values} values in ${files} files`);
  assert.equal(files, 32);
  assert.ok(values > 80_000);
});

test("the damaged files show what they can, and say what is wrong", withSamples, async () => {
  for (const name of filesIn("damaged")) {
    const file = await open(join(samples, name));
    assert.ok(
      file.info().diagnostics.some(({ severity }) => severity === "error"),
      name,
    );
    assert.ok(file.get("").children > 0, name);
  }
});

test("a save gives its party's money by ids and by names", withSamples, () => {
  const save = join(samples, "dragon-age/saves/Lia-Slot_36/Lothering.das");
  for (const path of ["16003/16212", "SAVEGAME_PARTYLIST/savegame_money"])
    assert.equal(erfscope("get", save, path).out, "36979\n");
});

test("a real mod is searched, followed and found sound", withSamples, async () => {
  const folder = join(samples, "dragon-age/mod");
  const mod = await openAll([folder]);
  assert.deepEqual(
    (await mod.search("phoenix eye")).findings.map(({ name }) => name),
    ["arc_sbow_pnx4.uti"],
  );
  const reached = (await mod.references("w_sbw_pnxhrt_0.mmh")).findings.map(({ related: [target] }) => target?.name);
  assert.deepEqual(
    reached.filter((name) => name.endsWith(".dds")).sort(),
    [..."dnst"].map((kind) => `w_sbw_pnxhrt_0${kind}.dds`),
  );
  const { status, out } = erfscope("check", folder, "--json");
  assert.equal(status, 0);
  assert.deepEqual(
    JSON.parse(out).map(({ severity }) => severity),
    ["note", "note", "note"],
  );
});

test("two real saves are compared field by field", withSamples, () => {
  const [a, b] = ["Lia-Slot_5/CastleCousland3.das", "Lia-Slot_8/CastleCousland6.das"].map((name) =>
    join(samples, "dragon-age/saves", name),
  );
  const change = JSON.parse(erfscope("diff", a, b, "--json").out).find(({ field }) => field === "16003/16212");
  assert.deepEqual(
    [change.before, change.text],
    [a, b].map((save) => erfscope("get", save, "16003/16212").out.trim()),
  );
});
