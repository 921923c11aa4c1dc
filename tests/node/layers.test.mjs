import assert from "node:assert/strict";
import { test } from "node:test";
import { layerFaults } from "../../scripts/lib/layers.mjs";

test("the check of the layers finds what points the wrong way", () => {
  assert.deepEqual(layerFaults("src/shapes/a.cpp", '#include "base/a.h"\n#include "shapes/a.h"'), []);
  assert.deepEqual(layerFaults("src/shapes/a.cpp", '#include "formats/a.h"'), [
    "src/shapes/a.cpp: src/shapes may not use src/formats",
  ]);
  assert.equal(layerFaults("src/session/a.h", "#include <emscripten/bind.h>").length, 1);
  assert.equal(layerFaults("web/state/a.ts", 'import a from "#build/viewer.mjs"; import("../../cli/b.ts");').length, 2);
});
