// What can go wrong around a command.
import assert from "node:assert/strict";
import { spawn, spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import fs, { existsSync, openSync, readdirSync, symlinkSync, truncateSync } from "node:fs";
import { syncBuiltinESMExports } from "node:module";
import { join } from "node:path";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { open } from "../../lib/index.js";
import { cli, erfOf, fileWith, folderWith, sampleBytes } from "../support/inputs.mjs";
import { erfscope } from "./run.mjs";

const large = fileWith(
  "large.erf",
  erfOf([
    ["small.txt", "hi"],
    ["large.dat", Buffer.alloc(12e6, "x")],
  ]),
);

/** With a cap on the size of files, writing fails as it does on a full disk. */
function withLittleRoom(...args) {
  return spawnSync("sh", ["-c", 'trap "" XFSZ; ulimit -f 1000; exec "$@"', "sh", process.execPath, cli, ...args], {
    encoding: "utf8",
  });
}

test("a write that runs out of room says so, and leaves no half file", () => {
  const folder = folderWith();
  const extracted = withLittleRoom("extract", large, "-o", folder);
  assert.equal(extracted.status, 1);
  assert.match(extracted.stderr, /cannot write .*large\.dat: file too large/);
  assert.deepEqual(readdirSync(folder), ["small.txt"]);
  assert.equal(withLittleRoom("pack", join(large, ".."), "-o", join(folder, "x.erf")).status, 1);
  assert.deepEqual(readdirSync(folder), ["small.txt"]);
});

test("a full standard output is an error", { skip: !existsSync("/dev/full") }, () => {
  const { status, err } = erfscope("cat", large, "small.txt", {
    stdio: ["ignore", openSync("/dev/full", "w"), "pipe"],
  });
  assert.deepEqual([status, err], [1, "erfscope: cannot write to standard output: no space left on device\n"]);
});

test("a closed pipe ends the command quietly", async () => {
  const command = spawn(process.execPath, [cli, "cat", large, "large.dat"]);
  const complaints = command.stderr.toArray();
  await once(command.stdout, "data");
  command.stdout.destroy();
  assert.deepEqual([(await once(command, "close"))[0], await complaints], [0, []]);
});

test("an unreadable file in a folder is named, and stops nothing", () => {
  const folder = folderWith({ "good.txt": "needle" });
  symlinkSync("gone", join(folder, "broken.uti"));
  const { status, out, err } = erfscope("search", "needle", folder);
  assert.equal(status, 0);
  assert.match(out, /good\.txt: line 1: needle/);
  assert.match(err, /broken\.uti: no such file/);
});

test("a file that shrinks after it was opened gives an error, not garbage", async () => {
  const path = fileWith("x.erf", erfOf([["a.txt", "some text"]]));
  const archive = await open(path);
  truncateSync(path, 106);
  assert.throws(() => archive.entry("a.txt").bytes(), {
    kind: "io",
    message: /entry 0 \(a\.txt\): the file has shrunk/,
  });
});

test("Ctrl+C leaves no half file", async () => {
  const noise = randomBytes(4e6);
  const input = folderWith(Object.fromEntries(Array.from({ length: 40 }, (_, index) => [`${index}.dat`, noise])));
  const folder = folderWith();
  const command = spawn(process.execPath, [cli, "pack", input, "--compress", "-o", join(folder, "x.erf")]);
  while (readdirSync(folder).length === 0 && command.exitCode === null) await sleep(2);
  command.kill("SIGINT");
  assert.equal((await once(command, "close"))[0], 130);
  assert.deepEqual(readdirSync(folder), []);
});

test("a stopped extraction does not finish its batch of small files, which on a slow disk takes seconds", async (t) => {
  const entries = Array.from({ length: 200 }, (_, index) => [`${index}.txt`, "small"]);
  const archive = await open(fileWith("many.erf", erfOf(entries)));
  const folder = folderWith();
  const stop = new AbortController();
  const { writeSync } = fs;
  const watched = t.mock.method(fs, "writeSync", (...args) => {
    stop.abort();
    return writeSync(...args);
  });
  t.after(() => {
    watched.mock.restore();
    syncBuiltinESMExports();
  });
  syncBuiltinESMExports();
  await assert.rejects(archive.extract(folder, { signal: stop.signal }), { name: "AbortError" });
  assert.equal(readdirSync(folder).length, 64);
});

test("threads that were started for a report find the same, and hold up no command that fails first", async () => {
  const entries = Array.from({ length: 70 }, (_, index) => [`${index}.txt`, `needle ${index}`.padEnd(1 << 20, " ")]);
  const archive = fileWith("wide.erf", erfOf(entries));
  const found = erfscope("search", "needle", archive).out.match(/\d+$/gm);
  assert.deepEqual(found.map(Number), [...entries.keys()]);
  const { status, err } = erfscope("search", "needle", archive, `${archive}.missing`, { timeout: 60_000 });
  assert.equal(status, 1);
  assert.match(err, /missing: no such file/);
});

test("every thread of a search finds a line by its words, and an empty search is refused", async () => {
  const [talk, table] = await Promise.all(["lantern_ashmere_en-us.tlk", "apr_base_lnt.gda"].map(sampleBytes));
  const padded = Buffer.concat([table, Buffer.alloc(1 << 20)]);
  const tables = Array.from({ length: 300 }, (_, index) => [`t${index}.gda`, padded]);
  const archive = fileWith("wide.erf", erfOf([["lantern_ashmere_en-us.tlk", talk], ...tables]));
  const found = erfscope("search", "marsh wisp", archive).out;
  assert.equal(found.match(/row 7303, String_Ref: “Marsh Wisp”/g).length, tables.length);
  const { status, err } = erfscope("search", "", archive);
  assert.deepEqual([status, err], [1, "erfscope: there is nothing to look for\n"]);
});

test("a search prints as it finds, and Ctrl+C ends it inside a large file", async () => {
  const filler = Object.fromEntries(Array.from({ length: 70 }, (_, index) => [`b${index}.txt`, ""]));
  const slow = `<list>${'<a b="&amp;"/>'.repeat(5_000_000)}<a b="needle"/></list>`;
  const command = spawn(process.execPath, [
    cli,
    "search",
    "needle",
    folderWith({ "a.txt": "needle", ...filler, "z.xml": slow }),
  ]);
  const [first] = await once(command.stdout, "data");
  const rest = command.stdout.toArray();
  assert.match(String(first), /a\.txt: line 1: needle\n$/);
  await sleep(100);
  command.kill("SIGINT");
  assert.deepEqual([(await once(command, "close"))[0], await rest], [130, []]);
});
