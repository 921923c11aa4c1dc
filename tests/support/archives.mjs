// Builds archives from their files by name. No compressor is used, so the bytes are the same under every Node.js.
import { createHash } from "node:crypto";
import { crc32 } from "node:zlib";
import { Block, joined, NONE, padded, u8, u16, u32, u64 } from "./binary.mjs";

export const ERF_FLAGS = {
  xor: 0x10,
  blowfish: 0x20,
  deflate: 0x2000_0000,
  lzma: 0x4000_0000,
  rawDeflate: 0xe000_0000,
};

const utf16 = (text) => Buffer.from(text, "utf16le");
const entriesOf = (files) => Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]);

/** A deflate stream of one stored block. */
export function deflated(bytes) {
  return joined(u8(1), u16(bytes.length, ~bytes.length), bytes);
}

export function xored(bytes, password) {
  const key = joined(u64(BigInt(password)), u8(0));
  return bytes.map((byte, index) => byte ^ key[index % key.length]);
}

/** `store` turns a file's bytes into what `flags` promises. */
export function erf22(files, { flags = 0, password, store = (bytes) => bytes } = {}) {
  const entries = entriesOf(files);
  const digest = password ? createHash("md5").update(password).digest() : Buffer.alloc(16);
  const file = new Block();
  file.add(utf16("ERF V2.2"), u32(entries.length, 109, 306, NONE, flags, 7), digest);
  const table = file.add(Buffer.alloc(76 * entries.length));
  for (const [index, [name, bytes]] of entries.entries()) {
    const stored = store(bytes);
    file.put(
      table + 76 * index,
      joined(padded(name, 64, "utf16le"), u32(file.add(stored), stored.length, bytes.length)),
    );
  }
  return file.bytes;
}

function fnv1(text, bits, start, prime) {
  const step = (hash, byte) => BigInt.asUintN(bits, hash * prime) ^ BigInt(byte);
  return Buffer.from(text.toLowerCase()).reduce(step, start);
}

/** Its entries are deflated. Those in `nameless` have only their hashes. */
export function erf30(files, nameless = []) {
  const entries = entriesOf(files);
  const names = new Block();
  const nameOffsets = entries.map(([name]) => (nameless.includes(name) ? NONE : names.add(`${name}\0`)));
  const file = new Block();
  file.add(utf16("ERF V3.0"), u32(names.bytes.length, entries.length, ERF_FLAGS.rawDeflate, 0), Buffer.alloc(16));
  file.add(names.bytes);
  const table = file.add(Buffer.alloc(28 * entries.length));
  for (const [index, [name, bytes]] of entries.entries()) {
    const nameHash = fnv1(name, 64, 0xcbf29ce484222325n, 0x100000001b3n);
    const typeHash = Number(fnv1(name.split(".").at(-1), 32, 0x811c9dc5n, 0x01000193n));
    const stored = deflated(bytes);
    const place = u32(file.add(stored), stored.length, bytes.length);
    file.put(table + 28 * index, joined(u32(nameOffsets[index]), u64(nameHash), u32(typeHash), place));
  }
  return file.bytes;
}

export function zip(files) {
  const [version, deflate, newYear1980] = [20, 8, 0x21];
  const entries = entriesOf(files);
  const file = new Block();
  const directory = new Block();
  for (const [name, bytes] of entries) {
    const stored = deflated(bytes);
    const header = [
      u16(version, 0, deflate, 0, newYear1980),
      u32(crc32(bytes), stored.length, bytes.length),
      u16(name.length, 0),
    ];
    const offset = file.add("PK\x03\x04", header, name, stored);
    directory.add("PK\x01\x02", u16(version), header, u16(0, 0, 0), u32(0, offset), name);
  }
  const place = u32(directory.bytes.length, file.add(directory.bytes));
  file.add("PK\x05\x06", u16(0, 0, entries.length, entries.length), place, u16(0));
  return file.bytes;
}
