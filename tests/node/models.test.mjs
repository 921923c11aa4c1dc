import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import validator from "gltf-validator";
import { fileWith, SAMPLE, samples } from "../support/inputs.mjs";
import { erfscope, withSamples } from "./run.mjs";

/** The description inside a GLB that Khronos's validator accepts. */
async function validated({ status, bytes, err }) {
  assert.equal(status, 0, err);
  const { issues } = await validator.validateBytes(new Uint8Array(bytes), { maxIssues: 0 });
  assert.deepEqual(
    issues.messages.filter(({ severity }) => severity === 0),
    [],
  );
  return JSON.parse(bytes.subarray(20, 20 + bytes.readUInt32LE(12)));
}

function trianglesOf({ nodes, meshes, accessors }) {
  const shown = nodes.filter(({ name, mesh }) => mesh !== undefined && !name.startsWith("collision"));
  return shown.reduce((sum, { mesh }) => sum + accessors[meshes[mesh].primitives[0].indices].count / 3, 0);
}

const collisionNames = ({ nodes }) => nodes.map(({ name }) => name).filter((name) => name.startsWith("collision"));

function expectedRows(folder) {
  const [names, ...rows] = readFileSync(join(samples, folder, "EXPECTED.tsv"), "utf8")
    .trim()
    .split("\n")
    .map((line) => line.split("\t"));
  return rows.map((cells) => Object.fromEntries(names.map((name, index) => [name, cells[index]])));
}

test("the skinned creature exports with its texture, skin and clips, from the MMH and from its source", async () => {
  for (const entry of ["c_lnt_wyrm_0.mmh", "c_lnt_wyrm_0.mmh.xml"]) {
    const gltf = await validated(erfscope("convert", SAMPLE, entry, "--to", "glb"));
    assert.equal(gltf.skins[0].joints.length, 7);
    assert.deepEqual(
      gltf.images.map(({ name }) => name),
      ["c_lnt_wyrm_0d"],
    );
    assert.deepEqual(
      gltf.animations.map(({ channels }) => channels.length),
      [8, 8],
    );
    assert.deepEqual(collisionNames(gltf), ["collision_Head"]);
  }
});

test("every other kind of scene in the sample exports a valid GLB", async () => {
  for (const entry of [
    "w_lsw_lnt_0.mmh",
    "w_lsw_lnt_0.msh",
    "w_lsw_lnt_0.phy",
    "fxp_lnt_flame.mmh",
    "c_lnt_wyrm.sway.ani",
    "lnt_crate.nif",
    "lnt_props.brf",
  ]) {
    const gltf = await validated(erfscope("convert", SAMPLE, entry, "--to", "glb"));
    assert.ok(gltf.nodes.length > 1, entry);
  }
});

test("check gives the line of a fault in a source, and notes alone do not fail it", () => {
  const model = (content) =>
    fileWith(
      "a.mmh.xml",
      `<ModelHierarchy Name="a" ModelDataName="">\n<Node Name="GOB">\n${content}</Node></ModelHierarchy>`,
    );
  const faulty = erfscope("check", model("<Translation>0 0,5 0 1</Translation>"));
  assert.equal(faulty.status, 1);
  assert.match(faulty.out, /line 3: <Translation> has a decimal comma/);
  assert.equal(erfscope("check", model('<NodeMesh Name="m" CutAway="True"/>')).status, 0);
});

test("the real dagger exports with its capsules and names its missing tint mask", withSamples, async () => {
  const mod = join(samples, "dragon-age/mod");
  const run = erfscope(
    "convert",
    join(mod, "core/override/Phoenix/Models/w_dgr_pnxhrt_0.mmh"),
    "--to",
    "glb",
    "--with",
    mod,
  );
  const gltf = await validated(run);
  assert.equal(trianglesOf(gltf), 638);
  assert.equal(gltf.images.length, 3);
  assert.deepEqual(collisionNames(gltf), ["collision_Capsule05", "collision_Capsule08"]);
  assert.match(run.err, /w_dgr_pnxhrt_0t\.dds/);
});

test("every real NIF and BRF exports a valid GLB with all its triangles, or says why not", withSamples, async () => {
  for (const folder of ["nif", "brf"]) {
    for (const { path, triangles, faces, body } of expectedRows(folder)) {
      const run = erfscope("convert", join(samples, folder, path), "--to", "glb");
      const expected = Number(triangles ?? faces);
      if (expected > 0 || Number(body) > 0) {
        assert.equal(trianglesOf(await validated(run)), expected, path);
      } else {
        assert.equal(run.status, 1, path);
        assert.match(run.err, /unsupported|no geometry|no mesh|not a NIF|cannot fit/, path);
      }
    }
  }
});
