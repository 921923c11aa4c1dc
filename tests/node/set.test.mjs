// `set` writes the kind of archive that it was given, with the change at any depth.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { erf22, erf30, zip } from "../support/archives.mjs";
import { joined, padded, u16, u32 } from "../support/binary.mjs";
import { erfOf, fileWith, folderWith, sampleBytes } from "../support/inputs.mjs";
import { erfscope } from "./run.mjs";

const UTI = 2025;
const ring = await sampleBytes("lnt_ring.uti");

function erf11With(item) {
  const [header, key, place] = [160, 40, 8];
  return joined(
    padded("ERF V1.1", 8),
    u32(0, 0, 1, header, header, header + key),
    padded("", header - 32),
    padded("a", 32),
    u32(0),
    u16(UTI, 0),
    u32(header + key + place, item.length),
    item,
  );
}

const INNER = {
  "ERF V1.1": erf11With(ring),
  "ERF V2.0": erfOf([["a.uti", ring]]),
  "ERF V2.2": erf22({ "a.uti": ring }),
  "ERF V3.0": erf30({ "a.uti": ring }),
  ZIP: zip({ "a.uti": ring }),
};

const formatOf = (...place) => JSON.parse(erfscope("info", ...place, "--json").out).format;

function withCost(file, entry) {
  const copy = join(folderWith(), "copy");
  assert.equal(erfscope("set", file, entry, "Cost", "5", "-o", copy).status, 0);
  assert.equal(erfscope("get", copy, entry, "Cost").out, "5\n");
  return copy;
}

for (const [format, bytes] of Object.entries(INNER)) {
  test(`set keeps ${format} what it is, alone and inside an ERF`, () => {
    assert.equal(formatOf(withCost(fileWith("inner.erf", bytes), "a.uti")), format);
    const outer = withCost(fileWith("outer.erf", erfOf([["inner.erf", bytes]])), "inner.erf/a.uti");
    assert.equal(formatOf(outer, "inner.erf"), format);
  });
}

test("set keeps a DAZIP's folders and its other files", () => {
  const files = { "Contents/data/items.erf": INNER["ERF V2.0"], "Contents/docs/readme.txt": "read me" };
  const copy = withCost(fileWith("mod.dazip", zip(files)), "Contents/data/items.erf/a.uti");
  const folder = folderWith();
  assert.equal(erfscope("extract", copy, "-o", folder).status, 0);
  assert.equal(readFileSync(join(folder, "Contents/docs/readme.txt"), "utf8"), "read me");
  assert.equal(erfscope("get", join(folder, "Contents/data/items.erf"), "a.uti", "Cost").out, "5\n");
});
