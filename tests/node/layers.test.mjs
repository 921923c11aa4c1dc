import assert from "node:assert/strict";
import { test } from "node:test";
import { layerFaults } from "../../scripts/lib/layers.mjs";

test("the check of the layers finds what points the wrong way", () => {
  assert.deepEqual(layerFaults("cli/a.ts", 'import a from "../wasm/a.ts";'), []);
  assert.deepEqual(layerFaults("wasm/a.ts", 'import a from "../web/a.ts";'), ["wasm/a.ts: wasm may not use web"]);
  assert.equal(layerFaults("web/state/a.ts", 'import a from "#build/viewer.mjs"; import("../../cli/b.ts");').length, 2);
});
