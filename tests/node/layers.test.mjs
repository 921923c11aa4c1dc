import assert from "node:assert/strict";
import { test } from "node:test";
import { layerFaults } from "../../scripts/lib/layers.mjs";
import { typesDefinedTwice } from "../../scripts/lib/type-names.mjs";

test("the check of the layers finds what points the wrong way", () => {
  assert.deepEqual(layerFaults("cli/a.ts", 'import a from "../wasm/a.ts";'), []);
  assert.deepEqual(layerFaults("wasm/a.ts", 'import a from "../web/a.ts";'), ["wasm/a.ts: wasm may not use web"]);
  assert.equal(layerFaults("web/state/a.ts", 'import a from "#build/viewer.mjs"; import("../../cli/b.ts");').length, 2);
});

test("the check of the names finds a C++ type that two files define", () => {
  const within = (namespace, code) => `namespace ${namespace} {\n${code}\n}  // namespace ${namespace}\n`;
  const first = ["a.h", within("erfscope", "struct Member {\n};")];
  const faultsWith = (code) => typesDefinedTwice([first, ["b.h", code]]);
  assert.deepEqual(faultsWith(within("erfscope", "class Member final : public Base {\n};")), [
    "erfscope::Member is defined in a.h and in b.h",
  ]);
  assert.deepEqual(faultsWith(within("erfscope", "struct Member;")), []);
  assert.deepEqual(faultsWith(within("erfscope::zip", "struct Member {\n};")), []);
  assert.deepEqual(faultsWith(within("erfscope", "namespace {\nstruct Member {\n};\n}  // namespace")), []);
});
