// What the commands say that the game will make of an install.
import assert from "node:assert/strict";
import { test } from "node:test";
import { openAll } from "../../lib/index.js";
import { folderWith, sampleBytes } from "../support/inputs.mjs";
import { erfscope } from "./run.mjs";

const OVERRIDE = "BioWare/Dragon Age/packages/core/override";
const install = () =>
  folderWith({
    "Game/bin_ship/daorigins.exe": "",
    "Game/packages/core/data/x.nss": "core",
    "Game/packages/core_ep1/data/x.nss": "awakening",
    [`${OVERRIDE}/Alpha/y.nss`]: "a",
    [`${OVERRIDE}/Alpha/z.nss`]: "a",
    [`${OVERRIDE}/Beta/y.nss`]: "b",
    [`${OVERRIDE}/Beta/z.nss`]: "b",
  });

test("which follows the campaign, and says how sure it is", async () => {
  const folder = install();
  const copies = (...more) => JSON.parse(erfscope("which", "X.nss", folder, "--json", ...more).out);
  assert.deepEqual(
    copies().map(({ kind }) => kind),
    ["winner", "not-loaded"],
  );
  const [winner, hidden] = copies("--campaign", "DAO_PRC_EP_1");
  assert.match(winner.path, /core_ep1/);
  assert.deepEqual([hidden.kind, hidden.certainty], ["hidden", "reported"]);
  assert.match((await openAll([folder])).which("y").findings[0].path, /Beta\/y\.nss$/);
});

test("an unknown name, campaign or language is refused by name", () => {
  const folder = install();
  for (const [args, message] of [
    [["nothing.uti"], /nothing\.uti is not among/],
    [["x.nss", "--campaign", "Sequel"], /no campaign "Sequel"/],
    [["x.nss", "--language", "German"], /written as en-us/],
  ]) {
    const { status, err } = erfscope("which", args[0], folder, ...args.slice(1));
    assert.equal(status, 1);
    assert.match(err, message);
  }
});

test("conflicts are summed up by mod, and the game's own layering does not fail", () => {
  const folder = install();
  const { status, out } = erfscope("conflicts", folder);
  assert.equal(status, 1);
  assert.match(out, /Beta hides 2 files of Alpha/);
  const layered = erfscope("conflicts", `${folder}/Game`, "--campaign", "DAO_PRC_EP_1");
  assert.equal(layered.status, 0);
  assert.match(layered.out, /x\.nss: the game's own layering/);
});

test("table prints the merged rows", async () => {
  const folder = folderWith({ [`${OVERRIDE}/prcscr_a.gda`]: await sampleBytes("prcscr_lnt.gda") });
  assert.match(erfscope("table", "PRCSCR", folder).out, /^\uFEFFID,.*\r\n7301001,/);
  assert.match(erfscope("table", "abi_", folder).err, /no table that begins with abi_/);
});

test("check does not call files sound that it could not read", () => {
  const { status, out, err } = erfscope("check", folderWith({ "override/voice.fsb": "FSB4" }));
  assert.equal(status, 0);
  assert.doesNotMatch(out, /no problems/);
  assert.match(err, /\.fsb/);
});
