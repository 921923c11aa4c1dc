// What other programs and other systems do, with stand-ins for those that cannot run here.
import assert from "node:assert/strict";
import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { crc32 } from "node:zlib";
import { open } from "../../lib/index.js";
import { isRecentEmscripten } from "../../scripts/lib/toolchain.mjs";
import { deflated, ERF_FLAGS, erf22, zip } from "../support/archives.mjs";
import { joined, u8, u16, u32 } from "../support/binary.mjs";
import { erfOf, fileWith, folderWith } from "../support/inputs.mjs";
import { erfscope } from "./run.mjs";

/** The environment of a command that first runs some code. */
const after = (code) => ({ ...process.env, NODE_OPTIONS: `--import=data:text/javascript,${encodeURIComponent(code)}` });
const ON_WINDOWS = after('Object.defineProperty(process, "platform", { value: "win32" })');

async function contentsOf(name, bytes) {
  const archive = await open({ name, bytes });
  return archive.entries().map((entry) => `${entry.name}=${archive.entry(entry.name).bytes()}`);
}

test("on Windows, wildcards in paths are expanded, and those in other operands are not", () => {
  const cwd = folderWith({
    "a.ERF": erfOf([["a.txt", "a*"]]),
    "b.erf": erfOf([["b.txt", ""]]),
    "m1/c.erf": erfOf([["c.txt", ""]]),
    "m2/x": "",
  });
  assert.match(erfscope("ls", "*.erf", "m?/c.erf", { cwd, env: ON_WINDOWS }).out, /a\.txt\n.*b\.txt\n.*c\.txt\n$/);
  assert.match(erfscope("search", "a*", "*.erf", { cwd, env: ON_WINDOWS }).out, /a\.txt: line 1: a\*/);
  assert.match(erfscope("ls", "*.rim", { cwd, env: ON_WINDOWS }).err, /\*\.rim: no such file/);
  assert.match(erfscope("ls", "*.erf", { cwd }).err, /\*\.erf: no such file/);
});

test("on a terminal, check prints every finding as it is found; a program gets the errors first", () => {
  const env = after(`import tty from "node:tty"; import { syncBuiltinESMExports } from "node:module";
    tty.isatty = (descriptor) => descriptor === 1; syncBuiltinESMExports();`);
  const misdeclared = Buffer.from('<?xml version="1.0" encoding="utf-8"?><a>é</a>', "latin1");
  const mod = folderWith({ "a.xml": misdeclared, "z.xml": "<a>" });
  const severities = (options) => erfscope("check", mod, options).out.match(/(?<=: )(error|warning)(?=: )/g);
  assert.deepEqual(severities({ env }), ["warning", "error"]);
  assert.deepEqual(severities({}), ["error", "warning"]);
});

test("folders whose inode numbers differ only beyond 2^53 are both read", () => {
  const env = after(`import fs from "node:fs"; import { syncBuiltinESMExports } from "node:module";
    const { statSync } = fs; let next = 2n ** 60n;
    fs.statSync = (path, options) => Object.assign(statSync(path, options), { ino: options?.bigint ? next++ : Number(next++) });
    syncBuiltinESMExports();`);
  assert.match(erfscope("ls", folderWith({ "a/one.txt": "", "b/two.txt": "" }), { env }).out, /one\.txt\n.*two\.txt/);
});

test("a ZIP opens behind a prefix or a marker, and is written again with a change", async () => {
  const plain = zip({ "a.txt": "first", "b.txt": "second" });
  for (const prefix of ["PK00", "PK\x07\x08", `MZ\x90\0${"a program ".repeat(50)}`]) {
    const bytes = Buffer.concat([Buffer.from(prefix, "latin1"), plain]);
    assert.deepEqual(await contentsOf("mod.zip", bytes), ["a.txt=first", "b.txt=second"]);
    const archive = await open({ name: "mod.zip", bytes });
    archive.entry("b.txt").setText("other");
    const copy = join(folderWith(), "copy.zip");
    await archive.save(copy);
    assert.deepEqual(await contentsOf("copy.zip", readFileSync(copy)), ["a.txt=first", "b.txt=other"]);
  }
});

test("what macOS adds to a ZIP is no entry", async () => {
  assert.deepEqual(await contentsOf("m.zip", zip({ "__MACOSX/._a.txt": "junk", "a.txt": "text" })), ["a.txt=text"]);
});

test("a ZIP's Unicode path counts only while it is of the stored name", async () => {
  const withPath = (ofName) => {
    const plain = zip({ "epee.txt": "x" });
    const end = plain.length - 22;
    const extra = joined(u16(0x7075, 5 + 10), u8(1), u32(crc32(ofName)), Buffer.from("épée.txt"));
    const bytes = Buffer.concat([plain.subarray(0, end), extra, plain.subarray(end)]);
    bytes.writeUInt16LE(extra.length, bytes.indexOf("PK\x01\x02") + 30);
    bytes.writeUInt32LE(plain.readUInt32LE(end + 12) + extra.length, end + extra.length + 12);
    return bytes;
  };
  assert.deepEqual(await contentsOf("a.zip", withPath("epee.txt")), ["épée.txt=x"]);
  assert.deepEqual(await contentsOf("a.zip", withPath("before a rename.txt")), ["epee.txt=x"]);
});

test("a nested archive with a wrong checksum is found out when it is read whole, and by check", () => {
  const inner = erfOf([["noise.dat", randomBytes(9 << 20)]]);
  const sizes = joined(u16(20, 0, 0, 0, 0x21), u32(crc32(inner) + 1, inner.length, inner.length), u16(9, 0));
  const local = joined("PK\x03\x04", sizes, "inner.erf", inner);
  const central = joined("PK\x01\x02", u16(20), sizes, u16(0, 0, 0), u32(0, 0), "inner.erf");
  const path = fileWith(
    "outer.zip",
    joined(local, central, "PK\x05\x06", u16(0, 0, 1, 1), u32(central.length, local.length), u16(0)),
  );
  for (const args of [
    ["cat", path, "inner.erf"],
    ["extract", path, "-o", folderWith()],
    ["check", path],
  ]) {
    const { status, out, err } = erfscope(...args);
    assert.deepEqual([status, /checksum is wrong/.test(err + (args[0] === "cat" ? "" : out))], [1, true], args[0]);
  }
});

test("a compressed archive may pad its entries, and leave some as they are", async () => {
  const padded = (bytes) => joined(bytes, Buffer.alloc(-bytes.length & 15));
  const store = (bytes) => padded(String(bytes).startsWith("plain") ? bytes : joined(u8(0xf9), deflated(bytes)));
  const files = { "a.txt": "plain, padded", "b.txt": "plain and exact!", "c.txt": "deflated" };
  assert.deepEqual(
    await contentsOf("a.erf", erf22(files, { flags: ERF_FLAGS.deflate, store })),
    Object.entries(files).map((pair) => pair.join("=")),
  );
});

test("an Emscripten before 4.0.7 is not taken", () => {
  const taken = ["3.1.74", "4.0.6", "4.0.7", "4.0.10", "5.0.0"].filter((version) =>
    isRecentEmscripten(`emcc (gcc-like) ${version} (abc)`),
  );
  assert.deepEqual(taken, ["4.0.7", "4.0.10", "5.0.0"]);
});
