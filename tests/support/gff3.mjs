// Builds a GFF V3.2. A struct is an array of [label, type, value].
import { Block, f32, f64, joined, NONE, padded, u8, u32, u64 } from "./binary.mjs";

const TYPES =
  "uint8 int8 uint16 int16 uint32 int32 uint64 int64 float double string resref talk blob struct list".split(" ");

const counted = (bytes) => joined(u32(bytes.length), bytes);
const latin1 = (text) => Buffer.from(text, "latin1");

/** A talk string is { id, texts }, with its texts by language id. */
function talkString({ id = NONE, texts = {} }) {
  const stored = Object.entries(texts).map(([language, text]) => [u32(language), counted(latin1(text))]);
  return counted(joined(u32(id, stored.length), stored));
}

export function gff3(contentType, root) {
  const blocks = Array.from({ length: 6 }, () => new Block());
  const [structs, fields, labels, values, fieldIndices, lists] = blocks;

  function cellOf(type, value) {
    switch (type) {
      case "uint64":
      case "int64":
        return u32(values.add(u64(value)));
      case "float":
        return f32(value);
      case "double":
        return u32(values.add(f64(value)));
      case "string":
        return u32(values.add(counted(latin1(value))));
      case "resref":
        return u32(values.add(u8(value.length), value));
      case "talk":
        return u32(values.add(talkString(value)));
      case "blob":
        return u32(values.add(counted(value)));
      case "struct":
        return u32(addStruct(value, 0));
      case "list":
        return u32(lists.add(u32(value.length, ...value.map((item) => addStruct(item, 0)))));
      default:
        return u32(value);
    }
  }

  function addField([label, type, value]) {
    const labelIndex = labels.add(padded(label, 16)) / 16;
    return fields.add(u32(TYPES.indexOf(type), labelIndex), cellOf(type, value)) / 12;
  }

  function addStruct(members, id) {
    const record = structs.add(u32(0, 0, 0));
    const indices = members.map(addField);
    const data = indices.length === 1 ? indices[0] : fieldIndices.add(u32(...indices));
    structs.put(record, u32(id, data, indices.length));
    return record / 12;
  }

  addStruct(root, NONE);
  const recordSizes = [12, 12, 16, 1, 1, 1];
  const file = new Block();
  file.add(contentType, "V3.2", Buffer.alloc(48));
  for (const [index, { bytes }] of blocks.entries()) {
    file.put(8 + 8 * index, u32(file.add(bytes), bytes.length / recordSizes[index]));
  }
  return file.bytes;
}
