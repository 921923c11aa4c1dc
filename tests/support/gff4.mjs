// Builds a GFF V4.0 for PC. A struct is { tag, fields }, and a field [label, type, value].
// "uint32[]" is a list of values and "struct[]" a list of structs. Structs with one tag share a template.
import { crc32 } from "node:zlib";
import { Block, f32, joined, NONE, u8, u32, u64 } from "./binary.mjs";

const TYPES = {
  uint8: { id: 0, size: 1 },
  uint32: { id: 4, size: 4 },
  int32: { id: 5, size: 4 },
  uint64: { id: 6, size: 8 },
  float: { id: 8, size: 4 },
  vector3: { id: 10, size: 12 },
  string: { id: 14, size: 4 },
  color: { id: 15, size: 16 },
  talk: { id: 17, size: 8 },
};
const LIST = 0x8000_0000;
const LIST_OF_STRUCTS = 0xc000_0000;

const isList = (type) => type.endsWith("[]");
const itemType = (type) => type.slice(0, -2);
const cellSize = (type) => (isList(type) ? 4 : TYPES[type].size);
const sizeOf = (fields) => fields.reduce((size, [, type]) => size + cellSize(type), 0);

function templatesOf(struct, found = new Map()) {
  if (!found.has(struct.tag)) found.set(struct.tag, struct.fields);
  for (const [, type, items] of struct.fields) {
    if (type === "struct[]") for (const item of items) templatesOf(item, found);
  }
  return found;
}

function dataOf(root) {
  const data = new Block();
  const addString = (text) => data.add(u32(text.length + 1), Buffer.from(`${text}\0`, "utf16le"));

  function cellOf(type, value) {
    if (isList(type)) {
      const items = value.map((item) => cellOf(itemType(type), item));
      return u32(data.add(u32(items.length), items));
    }
    switch (type) {
      case "struct":
        return joined(value.fields.map(([, fieldType, fieldValue]) => cellOf(fieldType, fieldValue)));
      case "uint8":
        return u8(value);
      case "uint64":
        return u64(value);
      case "float":
        return f32(value);
      case "vector3":
      case "color":
        return f32(...value);
      case "string":
        return u32(value === null ? NONE : addString(value));
      case "talk":
        return u32(value.id, value.text ? addString(value.text) : 0);
      default:
        return u32(value);
    }
  }

  data.add(Buffer.alloc(sizeOf(root.fields)));
  data.put(0, cellOf("struct", root));
  return data.bytes;
}

/** `kind` is the content type and its version, such as "G2DAV0.2". */
export function gff4(kind, root) {
  const templates = templatesOf(root);
  const tags = [...templates.keys()];
  const typeWord = (type, value) => {
    if (type === "struct[]") return LIST_OF_STRUCTS + tags.indexOf(value[0].tag);
    return isList(type) ? LIST + TYPES[itemType(type)].id : TYPES[type].id;
  };

  const file = new Block();
  file.add("GFF V4.0PC  ", kind, u32(tags.length, 0), Buffer.alloc(16 * tags.length));
  for (const [tag, fields] of templates) {
    const records = fields.map(([label, type, value], index) =>
      u32(label, typeWord(type, value), sizeOf(fields.slice(0, index))),
    );
    file.put(28 + 16 * tags.indexOf(tag), joined(tag, u32(fields.length, file.add(records), sizeOf(fields))));
  }
  file.put(24, u32(file.add(dataOf(root))));
  return file.bytes;
}

/** `columns` has each column's type by its name, and a row is an array of cells. */
export function gda(columns, rows) {
  const kinds = ["string", "int32", "float"];
  const types = Object.values(columns);
  const columnOf = ([name, type]) => ({
    tag: "colm",
    fields: [
      [10001, "uint32", crc32(Buffer.from(name.toLowerCase(), "utf16le"))],
      [10999, "uint8", kinds.indexOf(type)],
    ],
  });
  const rowOf = (cells) => ({ tag: "rows", fields: cells.map((cell, index) => [10005 + index, types[index], cell]) });
  return gff4("G2DAV0.2", {
    tag: "gtop",
    fields: [
      [10002, "struct[]", Object.entries(columns).map(columnOf)],
      [10003, "struct[]", rows.map(rowOf)],
    ],
  });
}

/** A V0.2 talk table, from its texts by id. */
export function talkTable(texts) {
  const slots = Object.entries(texts).map(([id, text]) => ({
    tag: "STRN",
    fields: [
      [19002, "uint32", Number(id)],
      [19003, "string", text],
    ],
  }));
  return gff4("TLK V0.2", { tag: "TLK ", fields: [[19001, "struct[]", slots]] });
}
