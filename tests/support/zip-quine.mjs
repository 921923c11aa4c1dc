// A ZIP whose one entry is the ZIP itself. Its deflate stream is a program that prints its own text, in two
// instructions: "print the next n units" and "repeat the last n units". Each is padded to one unit.
import { crc32 } from "node:zlib";

const UNIT = 20;
const NAME = "itself.zip";

const storedBlock = (size) => [0, size & 255, size >> 8, ~size & 255, (~size >> 8) & 255];
const print = (units) => Buffer.from([0, 0, 0, units * UNIT].flatMap(storedBlock));

/** By the bytes to repeat: deflate's code for that length and for that distance, each with its extra bits. */
const MATCHES = { 60: [20, 1, 3, 11, 11, 4], 80: [21, 13, 4, 12, 15, 5], 100: [23, 1, 4, 13, 3, 5] };

function repeat(units, isLast = false) {
  const lowFirst = (number, count) => Array.from({ length: count }, (_, bit) => (number >> bit) & 1);
  const highFirst = (number, count) => lowFirst(number, count).reverse();
  const [length, lengthExtra, lengthBits, distance, distanceExtra, distanceBits] = MATCHES[units * UNIT];
  const [fixedBlock, endOfBlock] = [[0, 1, 0], highFirst(0, 7)];
  const bits = [
    fixedBlock,
    highFirst(length, 7),
    lowFirst(lengthExtra, lengthBits),
    highFirst(distance, 5),
    lowFirst(distanceExtra, distanceBits),
    endOfBlock,
  ].flat();
  // Empty blocks fill the unit: fixed ones, then two stored ones, which end on a byte.
  while (bits.length + 3 <= 80) bits.push(...fixedBlock, ...endOfBlock);
  const bytes = Buffer.alloc(11);
  for (const [at, bit] of bits.entries()) bytes[at >> 3] |= bit << (at & 7);
  return Buffer.from([...bytes, 0, 0, 255, 255, Number(isLast), 0, 0, 255, 255]);
}

function little(...fields) {
  return Buffer.from(
    fields.flatMap(([number, size]) => Array.from({ length: size }, (_, at) => (number >>> (8 * at)) & 255)),
  );
}

function withChecksum(checksum, time) {
  const [HEAD, STREAM, TAIL] = [2, 36, 4].map((units) => units * UNIT);
  const described = little(
    [20, 2],
    [0, 2],
    [8, 2],
    [time, 2],
    [33, 2],
    [checksum, 4],
    [STREAM, 4],
    [HEAD + STREAM + TAIL, 4],
    [NAME.length, 2],
    [0, 2],
  );
  const head = Buffer.concat([Buffer.from("PK\x03\x04"), described, Buffer.from(NAME)]);
  const directory = Buffer.concat([Buffer.from("PK\x01\x02\x14\0"), described, Buffer.alloc(14), Buffer.from(NAME)]);
  const end = little(
    [0x06054b50, 4],
    [0, 4],
    [1, 2],
    [1, 2],
    [directory.length, 4],
    [HEAD + STREAM, 4],
    [2, 2],
    [0, 2],
  );
  const tail = Buffer.concat([directory, end]);
  const [p0, p1, p3, p4, p5] = [0, 1, 3, 4, 5].map(print);
  const [r3, r4, r5] = [repeat(3), repeat(4), repeat(5, true)];
  const stream = [
    [p3, head, p3, r3],
    [p1, r3, p1, p1],
    [p4, r3, p1, p1, p4, r4],
    [p4, r4, p4, r4, p4, r4],
    [p4, r4, p0, p0, p5, r4, p0, p0],
    [p5, r5, tail, r5],
  ];
  return Buffer.concat([head, ...stream.flat(), tail]);
}

/** The file holds its own CRC-32, which is linear in its bits, so that is found by elimination. */
export function zipQuine() {
  for (let time = 0; ; time++) {
    const error = (checksum) => crc32(withChecksum(checksum, time)) ^ checksum;
    const basis = [];
    const reduce = (row) =>
      basis.reduce(
        ([off, bits], [pivot, cause]) => (off & pivot & -pivot ? [off ^ pivot, bits ^ cause] : [off, bits]),
        row,
      );
    for (let bit = 0; bit < 32; bit++) basis.push(reduce([error(1 << bit) ^ error(0), 1 << bit]));
    const [rest, checksum] = reduce([error(0), 0]);
    if (rest === 0) return withChecksum(checksum, time);
  }
}
