// What is recorded of an output: all that a program may rely on, and nothing that a library is free to change.
import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { inflateSync } from "node:zlib";

export const checksum = (bytes) => createHash("sha256").update(bytes).digest("hex").slice(0, 16);

export const linesOf = (bytes) => Buffer.from(bytes).toString().split("\n");

export function checksumsIn(folder) {
  const names = readdirSync(folder, { recursive: true }).filter((name) => statSync(join(folder, name)).isFile());
  return names.sort().map((name) => `${checksum(readFileSync(join(folder, name)))} ${name}`);
}

/** Compressed bytes depend on the compressor's version, so the rows are inflated first. */
function pngSummary(png) {
  const compressed = [];
  for (let chunk = 8; chunk < png.length; chunk += 12 + png.readUInt32BE(chunk)) {
    const data = png.subarray(chunk + 8, chunk + 8 + png.readUInt32BE(chunk));
    if (png.toString("latin1", chunk + 4, chunk + 8) === "IDAT") compressed.push(data);
  }
  const rows = checksum(inflateSync(Buffer.concat(compressed)));
  return { width: png.readUInt32BE(16), height: png.readUInt32BE(20), colorType: png[25], rows };
}

/** The last bits of its floats depend on the vector library, so only its structure counts. */
function glbSummary(glb) {
  const gltf = JSON.parse(glb.subarray(20, 20 + glb.readUInt32LE(12)));
  const { nodes = [], meshes = [], materials = [], images = [], accessors } = gltf;
  const primitiveOf = ({ attributes, indices }) => ({
    attributes: Object.keys(attributes).sort().join(" "),
    vertices: accessors[attributes.POSITION].count,
    indices: accessors[indices]?.count,
  });
  return {
    nodes: nodes.map(({ name, children, mesh }) => ({ name, children, mesh })),
    meshes: meshes.map(({ primitives }) => primitives.map(primitiveOf)),
    materials: materials.map(({ name }) => name),
    images: images.length,
  };
}

export function exportSummary(kind, bytes) {
  const summaries = { json: JSON.parse, png: pngSummary, glb: glbSummary };
  return (summaries[kind] ?? linesOf)(Buffer.from(bytes));
}

/** Conflicts and problems are explained in sentences for people, which may get better. */
export function withoutProse({ text, advice, label, related, ...finding }) {
  const places = related.map(({ note, ...place }) => place);
  return { ...finding, text: typeof text, advice: advice && typeof advice, label: typeof label, related: places };
}

/**
 * A correction: the release packed Notes.txt under that spelling, and an ERF's names belong in lower case. With the
 * capital put back, every other byte is held to the release's.
 */
export function restoreCapital(path) {
  const bytes = readFileSync(path);
  for (const encoding of ["utf16le", "latin1"]) {
    const at = bytes.indexOf("notes.txt", 0, encoding);
    if (at >= 0) bytes.write("N", at, "latin1");
  }
  writeFileSync(path, bytes);
}
