// Tables that are too large to keep in the sample.
import { crc32 } from "node:zlib";

const [UINT32, INT32, FLOAT32, STRING] = [4, 5, 8, 14];
const LIST_OF_STRUCTS = 0xc000_0000;

/** A GFF4 whose root holds lists of flat structs. Each list is { label, fields: [[label, type]], count, value(row, field) }. */
function gff4(type, lists) {
  const templates = [
    lists.map(({ label }, index) => [label, LIST_OF_STRUCTS + index + 1]),
    ...lists.map(({ fields }) => fields),
  ];
  const fieldsAt = 28 + 16 * templates.length;
  const head = Buffer.alloc(fieldsAt + 12 * templates.flat().length);
  head.write(`GFF V4.0PC  ${type}V0.2`);
  const putAll = (at, numbers) => numbers.reduce((next, number) => head.writeUInt32LE(number, next), at);
  putAll(20, [templates.length, head.length]);
  let record = fieldsAt;
  for (const [index, fields] of templates.entries()) {
    head.write(`tpl${index}`, 28 + 16 * index);
    putAll(32 + 16 * index, [fields.length, record, 4 * fields.length]);
    record = putAll(
      record,
      fields.flatMap((field, position) => [...field, 4 * position]),
    );
  }

  const data = Buffer.alloc(lists.reduce((size, { fields, count }) => size + 8 + 4 * fields.length * count, 0));
  const strings = [];
  let end = data.length;
  const addString = (text) => {
    const stored = Buffer.from(`\0\0${text}`, "utf16le");
    stored.writeUInt32LE(text.length);
    strings.push(stored);
    end += stored.length;
    return end - stored.length;
  };
  let at = 4 * lists.length;
  const put = (kind, value) => {
    at =
      kind === FLOAT32
        ? data.writeFloatLE(value, at)
        : data.writeInt32LE(kind === STRING ? addString(value) : value | 0, at);
  };
  for (const [index, { fields, count, value }] of lists.entries()) {
    data.writeUInt32LE(at, 4 * index);
    put(UINT32, count);
    for (let row = 0; row < count; row++)
      for (const [field, [, kind]] of fields.entries()) put(kind, value(row, field));
  }
  return Buffer.concat([head, data, Buffer.concat(strings)]);
}

/** After ID come Column1, Column2 and so on, whose names are on no list: text, a fraction, an integer, and round again. */
export function largeGda(rows, columns) {
  const hashOf = (column) => crc32(Buffer.from(column === 0 ? "id" : `column${column}`, "utf16le"));
  const cell = (row, column) => [row + column, `item_${row}_${column}`, row / 7 + column][column % 3];
  const fields = Array.from({ length: columns }, (_, column) => [10005 + column, [INT32, STRING, FLOAT32][column % 3]]);
  return gff4("G2DA", [
    { label: 10002, fields: [[10001, UINT32]], count: columns, value: hashOf },
    { label: 10003, fields, count: rows, value: cell },
  ]);
}

/** The ids go from 0, in the jumbled order of a hash table. */
export function largeTalkTable(count) {
  const idOf = (slot) => (slot * 7919) % count;
  const value = (slot, field) =>
    field === 0 ? idOf(slot) : `The Wärden speaks line ${idOf(slot)}, and the road goes on through the marsh.`;
  return gff4("TLK ", [
    {
      label: 19001,
      fields: [
        [19002, UINT32],
        [19003, STRING],
      ],
      count,
      value,
    },
  ]);
}
