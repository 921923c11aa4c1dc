// Hostile files, through the WebAssembly with its small stack. Each gets a clear answer within a cap on time and memory.
import assert from "node:assert/strict";
import { truncateSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { crc32, deflateRawSync } from "node:zlib";
import { erfOf, fileWith, folderWith } from "../support/inputs.mjs";
import { runCapped } from "./capped.mjs";

const HUGE = 0xffff_ffff;
const [INT32, STRUCT, REFERENCE, LIST] = [5, 0x4000_0000, 0x2000_0000, 0x8000_0000];

/** Texts are ASCII, and numbers are 32-bit words. */
function bytesOf(...parts) {
  const piece = (part) => (typeof part === "number" ? Buffer.from(Uint32Array.of(part).buffer) : Buffer.from(part));
  return Buffer.concat(parts.flat(Number.POSITIVE_INFINITY).map(piece));
}

const wide = (text) => Buffer.from(text, "utf16le");

/** A template is its size and its fields, each [type, position]. */
function gff4(templates, data) {
  let next = 28 + 16 * templates.length;
  const heads = templates.map(([size, ...fields]) => {
    next += 12 * fields.length;
    return ["node", fields.length, next - 12 * fields.length, size];
  });
  const records = templates.map(([, ...fields]) => fields.map((field, index) => [1 + index, field]));
  return bytesOf("GFF V4.0PC  TESTV0.1", templates.length, next, heads, records, data);
}

/** Structs that each point to the next. The fields of the last are `depth` levels down. */
function chain(depth, last = 0) {
  const data = Array.from({ length: depth }, (_, index) => (index + 1 < depth ? [8 * (index + 1), 0] : [HUGE, last]));
  return gff4([[8, [STRUCT + REFERENCE, 0], [INT32, 4]]], data);
}

function zipOf(name, content, { declared = content.length } = {}) {
  const stored = deflateRawSync(content);
  const sizes = [8 << 16, 0, crc32(content), stored.length, declared, name.length];
  const local = bytesOf("PK\x03\x04\x14\0", sizes, name, stored);
  const central = bytesOf("PK\x01\x02\x14\0\x14\0", sizes, "\0\0", 0, 0, 0, name);
  return bytesOf(local, central, "PK\x05\x06", 0, 0x1_0001, central.length, local.length, "\0\0");
}

function nestedZips(depth) {
  let zip = zipOf("core.txt", Buffer.from("the core"));
  for (let level = 0; level < depth; level++) zip = zipOf("inner.zip", zip);
  return fileWith("outer.zip", zip);
}

function sparse(name, head, size) {
  const path = fileWith(name, head);
  truncateSync(path, size);
  return path;
}

test("counts of 2^32-1 are refused before anything is allocated", () => {
  const files = {
    "v1.erf": bytesOf("ERF V1.0", 0, 0, HUGE, 160, 160, 160, Buffer.alloc(128)),
    "v20.erf": bytesOf(wide("ERF V2.0"), HUGE, 0, 0, 0),
    "v30.erf": bytesOf(wide("ERF V3.0"), HUGE, HUGE, Buffer.alloc(24)),
    "gff3.uti": bytesOf("UTI V3.2", Array(6).fill([56, HUGE])),
    "templates.gff": bytesOf("GFF V4.0PC  TESTV0.1", HUGE, 28),
    "list.gff": gff4([[4, [LIST + INT32, 0]]], [4, HUGE]),
    "dialog.tlk": bytesOf("TLK V3.0", 0, HUGE, 20),
    "binary.2da": bytesOf("2DA V2.b\nA\t\0", HUGE),
    "wide.dds": bytesOf("DDS ", 124, 0, HUGE, HUGE, Buffer.alloc(108)),
  };
  for (const [name, content] of Object.entries(files)) {
    assert.match(runCapped(["info", fileWith(name, content)], { status: 1 }), /4,294,967,295|past the end/, name);
  }
});

test("overlapping entries are listed and read without being held together", () => {
  const archive = erfOf(
    Array.from({ length: 20_000 }, (_, index) => [`${index}.txt`, index === 0 ? "x".repeat(1 << 20) : ""]),
  );
  for (let index = 1; index < 20_000; index++) archive.copy(archive, 96 + 72 * index, 96, 104);
  const path = fileWith("overlap.erf", archive);
  assert.match(runCapped(["ls", path]), /19999\.txt/);
  assert.match(runCapped(["info", path, "19999.txt"]), /1,?048,?576/);
});

test("a deflate stream that outgrows its declared size is stopped there", () => {
  const zeros = Buffer.alloc(300 << 20);
  for (const declared of [10, 40 << 20]) {
    const path = fileWith("bomb.zip", zipOf("bomb.bin", zeros, { declared }));
    assert.match(runCapped(["extract", path, "-o", folderWith()], { status: 1 }), /yields more than the declared/);
  }
});

test("structs that contain themselves or fan out stay small", () => {
  const convert = (content, status) => runCapped(["convert", fileWith("a.gff", content), "--to", "xml"], { status });
  assert.match(convert(gff4([[4, [STRUCT + REFERENCE, 0]]], [0]), 0), /<link/);
  assert.match(convert(gff4([[4, [STRUCT, 0]]], [0]), 1), /contains itself/);

  const pointers = Array.from({ length: 64 }, (_, level) => Array(2).fill(level < 63 ? 8 * (level + 1) : HUGE));
  assert.equal(
    convert(gff4([[8, [STRUCT + REFERENCE, 0], [STRUCT + REFERENCE, 4]]], pointers), 0).match(/<link/g).length,
    63,
  );
  const doubling = Array.from({ length: 64 }, (_, level) => [4, [STRUCT + level + 1, 0], [STRUCT + level + 1, 0]]);
  assert.match(convert(gff4([...doubling, [4, [INT32, 0]]], [0]), 1), /expand to more than the limit/);
});

test("an archive that holds itself, many times over, ends", () => {
  const archive = erfOf(Array.from({ length: 50 }, (_, index) => [`${index}.erf`, ""]));
  for (let index = 0; index < 50; index++) bytesOf(0, archive.length).copy(archive, 96 + 72 * index);
  const said = runCapped(["search", "nothing", fileWith("self.erf", archive)]);
  assert.match(said, /self\.erf: 98,050 archives in it, past the limit of 2,000 archives/);
  assert.match(said, /no match in [\d,]+ resources/);
});

test("archives nest 8 deep and no deeper", () => {
  assert.match(runCapped(["search", "the core", nestedZips(8)]), /core\.txt/);
  for (const depth of [9, 200])
    assert.match(runCapped(["check", nestedZips(depth)]), /nested deeper than the limit of 8/);
});

test("fields nest 1,024 deep and no deeper", () => {
  const [deep, other] = [fileWith("a.gff", chain(1024)), fileWith("a.gff", chain(1024, 77))];
  for (const to of ["json", "xml"]) assert.match(runCapped(["convert", other, "--to", to]), /77/);
  assert.match(runCapped(["diff", deep, other], { status: 1 }), /77/);
  assert.match(runCapped(["search", "77", other]), /77/);
  for (const depth of [1025, 200_000]) {
    assert.match(runCapped(["info", fileWith("a.gff", chain(depth))], { status: 1 }), /deeper than the limit of 1,024/);
  }
});

test("XML nests 1,024 deep and no deeper, not even a million", () => {
  const nested = (depth, text = "core") => fileWith("a.xml", `${"<a>".repeat(depth)}${text}${"</a>".repeat(depth)}`);
  assert.match(runCapped(["convert", nested(1024), "--to", "json"]), /core/);
  assert.match(runCapped(["diff", nested(1024), nested(1024, "pith")], { status: 1 }), /pith/);
  for (const depth of [1025, 1_000_000])
    assert.match(runCapped(["info", nested(depth)], { status: 1 }), /deeper than the limit of 1,024/);
});

test("an archive has 2,000,000 entries and no more", () => {
  const archive = (count) => sparse("many.erf", bytesOf(wide("ERF V2.0"), count), 32 + 72 * count);
  // Their names are empty, which is a fault of its own.
  assert.match(runCapped(["info", archive(2_000_000)], { status: 1, megabytes: 512 }), /entries: 2,?000,?000/);
  assert.match(runCapped(["info", archive(2_000_001)], { status: 1 }), /over the limit of 2,000,000/);
});

test("512 MiB are held in memory and no more", () => {
  assert.match(runCapped(["info", sparse("large.bin", "\x01\x02", 512 << 20)], { megabytes: 1024 }), /536,?870,?912/);
  assert.match(
    runCapped(["info", sparse("large.bin", "\x01\x02", (512 << 20) + 1)], { status: 1 }),
    /limit of 512 MiB/,
  );
});

test("a picture is 16,384 pixels wide and no more", () => {
  const strip = (width) =>
    fileWith(
      "a.dds",
      bytesOf("DDS ", 124, 0, 4, width, Buffer.alloc(60), 4, "DXT1", Buffer.alloc(40 + 2 * (width + 3))),
    );
  assert.match(runCapped(["convert", strip(16_384), "--to", "png"]), /PNG/);
  assert.match(runCapped(["convert", strip(16_385), "--to", "png"], { status: 1 }), /over the limit of 16,384 a side/);
});

test("a picture of that many pixels on both sides is converted too", () => {
  const head = bytesOf("DDS ", 124, 0, 16_384, 16_384, Buffer.alloc(60), 4, "DXT1", Buffer.alloc(40));
  const path = sparse("largest.dds", head, head.length + 16_384 ** 2 / 2);
  assert.match(runCapped(["convert", path, "--to", "png"], { megabytes: 3500 }), /PNG/);
});

test("a text past the limits is refused before it is unpacked or parsed, and check says so", () => {
  const bomb = fileWith("bomb.zip", zipOf("lines.nss", Buffer.alloc(500 << 20, "a\n")));
  assert.match(runCapped(["info", bomb, "lines.nss"], { status: 1 }), /over the limit of 128 MiB/);
  const checked = runCapped(["check", bomb]);
  assert.match(checked, /over the limit of 128 MiB.*Some files were not checked/s);
  assert.doesNotMatch(checked, /no problems/);
  const lines = (count) => fileWith("lines.txt", Buffer.alloc(2 * count, "a\n"));
  assert.match(runCapped(["info", lines(5_000_000)]), /format: Text/);
  assert.match(runCapped(["info", lines(5_000_001)], { status: 1 }), /more lines than the limit of 5,000,000/);
  const tags = fileWith("tags.xml", `<a>${"<b/>".repeat(10_000_000)}</a>`);
  assert.match(runCapped(["info", tags], { status: 1 }), /more tags than the limit of 10,000,000/);
});

test("past the limits on nested archives, sound ones are not called damaged, and a name not found names the limit", () => {
  const inner = Array.from({ length: 2001 }, (_, index) => [`${index}.erf`, erfOf([[`in${index}.txt`, "text"]])]);
  const path = fileWith("many.erf", erfOf(inner));
  assert.match(runCapped(["cat", path, "in2000.txt"], { status: 1 }), /within the limit of 2,000 archives/);
  assert.equal(runCapped(["cat", path, "2000.erf/in2000.txt"]), "text");
  for (const command of [["check"], ["conflicts"], ["search", "absent"]]) {
    const said = runCapped([...command, path]);
    assert.equal(said.match(/past the limit of 2,000 archives/g)?.length, 1, said);
    assert.doesNotMatch(said, /damaged|error/);
  }
  assert.match(runCapped(["cat", nestedZips(9), "core.txt"], { status: 1 }), /nested deeper than the limit of 8/);
});

test("a large XML is read and exported in five times its size", () => {
  const line = '  <field name="SAVEGAME_OBJECT_TAG" id="16222" type="string">gen_im_qck_health_101</field>\n';
  const path = fileWith("large.xml", `<tree>\n${line.repeat(47e6 / line.length)}</tree>`);
  assert.match(runCapped(["info", path], { megabytes: 224 }), /elements: 516/);
  runCapped(["convert", path, "--to", "json", "-o", join(folderWith(), "large.json")], { megabytes: 224 });
});
