import assert from "node:assert/strict";
import { test } from "node:test";
import { fileWith } from "../support/inputs.mjs";
import { zipQuine } from "../support/zip-quine.mjs";
import { erfscope } from "./run.mjs";

test("a ZIP nested in itself ends at the limit of nesting", () => {
  const path = fileWith("itself.zip", zipQuine());
  assert.deepEqual(erfscope("cat", path, "itself.zip/itself.zip").bytes, zipQuine());
  const { status, err } = erfscope("search", "anything", path);
  assert.equal(status, 0);
  assert.match(err, /nested deeper than the limit of 8/);
});
