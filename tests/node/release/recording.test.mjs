import assert from "node:assert/strict";
import { test } from "node:test";
import { withoutAdditions } from "./recording.mjs";

const recorded = [{ name: "a", facts: { rows: 1 } }];

test("a recording allows new members at any depth", () => {
  assert.deepEqual(withoutAdditions([{ name: "a", facts: { rows: 1, new: 2 }, new: 3 }], recorded), recorded);
});

test("a recording refuses a lost member, another value, and more or fewer items", () => {
  const wrong = [[{ name: "a", facts: {} }], [{ name: "a", facts: { rows: "1" } }], [...recorded, ...recorded], []];
  for (const actual of wrong) assert.notDeepEqual(withoutAdditions(actual, recorded), recorded);
});

test("a recording refuses a released mark that was not there", () => {
  assert.notDeepEqual(withoutAdditions([{ ...recorded[0], locked: true }], recorded), recorded);
});
