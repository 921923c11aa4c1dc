import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { open } from "../../lib/index.js";
import { findImageMagick } from "../../scripts/lib/browsers.mjs";
import { fileWith, SAMPLE, sampleBytes, samples } from "../support/inputs.mjs";
import { erfscope, withSamples } from "./run.mjs";

function rgbaOf(format, bytes) {
  return execFileSync(findImageMagick(), [`${format}:-[0]`, "-depth", "8", "rgba:-"], {
    input: bytes,
    maxBuffer: 1 << 28,
  });
}

function assertDecodesLikeImageMagick(name, format, stored, png, tolerance) {
  const [theirs, ours] = [rgbaOf(format, stored), rgbaOf("png", png)];
  assert.equal(ours.length, theirs.length, name);
  const worst = ours.reduce((most, level, at) => Math.max(most, Math.abs(level - theirs[at])), 0);
  assert.ok(worst <= tolerance, `${name} differs by ${worst} levels`);
}

async function* realTextures() {
  const folder = join(samples, "dragon-age");
  for (const path of readdirSync(folder, { recursive: true })) {
    if (path.endsWith(".dds")) yield await open(join(folder, path));
    if (!path.endsWith(".rim")) continue;
    const archive = await open(join(folder, path));
    for (const { name } of archive.entries()) if (name.endsWith(".dds")) yield archive.entry(name);
  }
}

/** Uncompressed pixels, straight from the header's masks. */
function byMasks(dds) {
  const size = dds.readUInt32LE(88) / 8;
  const masks = [92, 96, 100, 104].map((at) => dds.readUInt32LE(at));
  return Buffer.alloc(4 * dds.readUInt32LE(12) * dds.readUInt32LE(16)).map((_, at) => {
    const mask = masks[at % 4];
    return mask === 0 ? 255 : Math.round((255 * ((dds.readUIntLE(128 + (at >> 2) * size, size) & mask) >>> 0)) / mask);
  });
}

test(
  "real DXT textures are within 2 levels of ImageMagick, and the others follow their masks",
  withSamples,
  async (t) => {
    const compared = { compressed: 0, plain: 0 };
    for await (const texture of realTextures()) {
      const { name } = texture.info();
      const stored = Buffer.from(texture.bytes());
      const png = texture.convert("png").bytes;
      const isCompressed = stored.toString("latin1", 84, 87) === "DXT";
      if (isCompressed) assertDecodesLikeImageMagick(name, "dds", stored, png, 2);
      else assert.ok(rgbaOf("png", png).equals(byMasks(stored)), name);
      compared[isCompressed ? "compressed" : "plain"]++;
    }
    t.diagnostic(JSON.stringify(compared));
    assert.ok(compared.compressed > 0 && compared.plain > 0);
  },
);

test("what ImageMagick writes is read as it reads it", () => {
  const variants = [
    ["dds", "-define dds:compression=dxt1"],
    ["dds", "-define dds:compression=dxt5"],
    ["tga", "-alpha off"],
    ["tga", "-compress RLE"],
    ["tga", "-alpha off -type Grayscale"],
    ["tga", "-alpha off -colors 16 -type Palette"],
  ];
  for (const [format, options] of variants) {
    const picture = [
      "-size",
      "37x22",
      "gradient:rgba(255,0,40,1)-rgba(0,200,255,0.6)",
      "-depth",
      "8",
      "-orient",
      "TopLeft",
    ];
    const stored = execFileSync(findImageMagick(), [...picture, ...options.split(" "), `${format}:-`]);
    const { bytes } = erfscope("convert", fileWith(`made.${format}`, stored), "--to", "png");
    assertDecodesLikeImageMagick(options, format, stored, bytes, format === "dds" ? 2 : 0);
  }
});

test("a table becomes CSV that runs no formula", () => {
  const table = fileWith("prices.2da", '2DA V2.0\n\n  Label Cost\n0 "=1+1" -5\n1 "Épée, long" ****\n');
  assert.equal(
    erfscope("convert", table, "--to", "csv").out,
    '\uFEFFRow,Label,Cost\r\n0,\'=1+1,-5\r\n1,"Épée, long",\r\n',
  );
});

test("a conversation as text takes its words and flags from what is named with --with", async () => {
  const conversation = fileWith("keeper.dlg", await sampleBytes("lnt100cr_keeper.dlg"));
  assert.match(
    erfscope("convert", conversation, "--to", "txt").out,
    /^#7 OWNER: \(string \d+\) \[if plot \w{32}: flag 0 is set\]\n/,
  );
  assert.match(
    erfscope("convert", conversation, "--to", "txt", "--with", SAMPLE).out,
    /^#7 OWNER: Any sign of my lantern\? \[if lnt000pt_lantern: LNT_ACCEPTED is set\]\n/,
  );
});

test("every kind of resource in the sample has its export", () => {
  const expected = [
    ["lantern_ashmere_de-de.tlk", "csv", /730100001,Dochtklinge\r\n/],
    ["lantern_ashmere_en-us.tlk", "txt", /^730100001\tWickblade\n/],
    ["lnt000pt_lantern.plo", "csv", /256,LNT_HAS_LANTERN,computed/],
    ["lnt_lantern.ncs", "txt", /JZ loc_0000006F\n/],
    ["Ashmere.das", "txt", /Area: Ashmere Marsh\n/],
    ["Manifest.xml", "txt", /Extends: Dragon Age: Origins/],
  ];
  for (const [entry, to, pattern] of expected)
    assert.match(erfscope("convert", SAMPLE, entry, "--to", to).out, pattern);
});
