// Holds this build to what release 1.0.0 (commit 88b9edc) answered. The answers are in recorded/.
//
// After adding a case, record again from a built checkout of that commit, and never from a later one:
//   ERFSCOPE_RECORD=path/to/checkout node --test tests/node/release/*.test.mjs
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { root } from "../../support/inputs.mjs";

const release = process.env.ERFSCOPE_RECORD;
const lib = resolve(release ?? root, "lib");

export const cli = join(lib, "cli.js");
export const api = await import(pathToFileURL(join(lib, "index.js")));

const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/** Released members whose absence is an answer too. */
const MARKS = ["error", "locked", "nameless"];

/** Later releases may add members to an object, but not items to an array. */
export function withoutAdditions(actual, recorded) {
  if (Array.isArray(actual) && Array.isArray(recorded)) {
    return actual.map((item, index) => withoutAdditions(item, recorded[index]));
  }
  if (!isObject(actual) || !isObject(recorded)) return actual;
  const keys = [...Object.keys(recorded), ...MARKS.filter((mark) => mark in actual)];
  return Object.fromEntries(keys.map((key) => [key, withoutAdditions(actual[key], recorded[key])]));
}

function save(path, answers) {
  const formatted = execFileSync(join(root, "node_modules/.bin/biome"), ["format", `--stdin-file-path=${path}`], {
    cwd: root,
    input: JSON.stringify(answers),
  });
  writeFileSync(path, formatted);
}

/** Gives a function like `test`, whose body returns the answer that is compared, or recorded. */
export function recordedTests(name, options = {}) {
  const path = join(root, "tests/node/release/recorded", `${name}.json`);
  const answers = release ? {} : JSON.parse(readFileSync(path, "utf8"));
  if (release && !options.skip) after(() => save(path, answers));
  return (title, answer) =>
    test(title, options, async () => {
      const actual = JSON.parse(JSON.stringify(await answer()));
      if (release) answers[title] = actual;
      assert.ok(title in answers, "This case has not been recorded");
      assert.deepEqual(withoutAdditions(actual, answers[title]), answers[title]);
    });
}
