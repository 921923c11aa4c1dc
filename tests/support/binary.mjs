// The pieces that the builders put files together from. Numbers are little-endian.

const packed =
  (ArrayType) =>
  (...numbers) =>
    Buffer.from(ArrayType.from(numbers).buffer);

export const u8 = packed(Uint8Array);
export const u16 = packed(Uint16Array);
export const u32 = packed(Uint32Array);
export const u64 = packed(BigUint64Array);
export const f32 = packed(Float32Array);
export const f64 = packed(Float64Array);

export const NONE = 0xffff_ffff;

/** Joins bytes, texts (as UTF-8) and arrays of either. */
export function joined(...parts) {
  return Buffer.concat(parts.flat(Number.POSITIVE_INFINITY).map((part) => Buffer.from(part)));
}

export function padded(text, size, encoding = "latin1") {
  const bytes = Buffer.alloc(size);
  bytes.write(text, encoding);
  return bytes;
}

/** A part of a file that grows at its end. */
export class Block {
  bytes = Buffer.alloc(0);

  /** Gives the offset of what was added. */
  add(...parts) {
    const offset = this.bytes.length;
    this.bytes = joined(this.bytes, parts);
    return offset;
  }

  put(offset, bytes) {
    this.bytes.set(bytes, offset);
  }
}
