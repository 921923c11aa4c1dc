// The released JavaScript API: every function and member, with its results and its kinds of error.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { erfOf, fileWith, folderWith, root } from "../../support/inputs.mjs";
import { PASSWORD, RELEASE_INPUTS } from "../../support/release-inputs.mjs";
import { api, recordedTests } from "./recording.mjs";
import { checksum, checksumsIn, exportSummary, restoreCapital, withoutProse } from "./summaries.mjs";

const { diff, ErfscopeError, open, openAll, pack } = api;
const recorded = recordedTests("api");
const newPath = () => join(folderWith(), "new");

// Results hold paths as they were given, so those have to be relative.
process.chdir(folderWith(RELEASE_INPUTS));

const EXPORTS = {
  "loose/sword.uti": ["json"],
  "types3.gff": ["json", "xml"],
  "types4.gff": ["json", "xml"],
  "loose/woods.gda": ["json", "csv"],
  "loose/ash_en-us.tlk": ["csv"],
  "loose/keeper.dlg": ["txt"],
  "loose/glow.nss": ["txt"],
  "loose/glow.ncs": ["txt"],
  "loose/icon.dds": ["png"],
  "loose/blade.mao": ["json", "txt"],
  "loose/blade.msh": ["glb"],
  "loose/blade.mmh": ["glb"],
  "Manifest.xml": [],
  "classic.2da": ["csv"],
  "utf8.txt": ["txt"],
  "utf16.txt": ["txt"],
  "windows1252.txt": ["txt"],
  "windows1251.xml": ["json"],
  "unknown.bin": [],
};

for (const [path, kinds] of Object.entries(EXPORTS)) {
  recorded(`info of ${path}`, async () => (await open(path)).info());
  for (const kind of kinds) {
    recorded(`convert ${path} to ${kind}`, async () => {
      const { bytes, missing } = (await open(path)).convert(kind);
      assert.ok(bytes instanceof Uint8Array);
      return { content: exportSummary(kind, bytes), missing };
    });
  }
}

for (const path of ["items.erf", "outer.erf", "deflated.erf", "blowfish.erf", "hashed.erf", "ash.dazip", "plain.zip"]) {
  recorded(`info, entries and extract of ${path}`, async () => {
    const archive = await open(path, { password: PASSWORD });
    const folder = folderWith();
    const extracted = await archive.extract(folder);
    return { info: archive.info(), entries: archive.entries(), extracted, files: checksumsIn(folder) };
  });
}

const FIELDS = {
  "loose/sword.uti": ["Cost", "LocalizedName", "LocalizedName/id", "PropertiesList", "PropertiesList/1/PropertyID"],
  "types3.gff": ["Dword64", "Float", "Float[1]", "Float[2]", "Float[3]", "a%2Fb%5B%25", "Name/2", "Blob", "Struct"],
  "types4.gff": ["NAME", "3", "4", "12201", "12201/text", "12400/0", "99999"],
  "loose/woods.gda": ["10003/0/Label", "10003/1/10005"],
  "loose/blade.mao": ["MaterialObject/@Name", "MaterialObject/Texture[1]/@ResName"],
};

for (const [path, fields] of Object.entries(FIELDS)) {
  recorded(`get from ${path}`, async () => {
    const resource = await open(path, { with: ["loose/ash_en-us.tlk"] });
    return Object.fromEntries(fields.map((field) => [field, resource.get(field)]));
  });
}

recorded("getJson", async () => JSON.parse((await open("loose/sword.uti")).getJson("PropertiesList/0")));

recorded("entry by path, by bare name and in another letter case", async () => {
  const archive = await open("ash.dazip");
  const names = ["Contents/addins/ash/core/data/items.erf/sword.uti", "ring.uti", "MANIFEST.XML"];
  return names.map((name) => `${checksum(archive.entry(name).bytes())} ${archive.entry(name).info().name}`);
});

recorded("inputs in memory", async () => {
  const inMemory = (name) => ({ name, bytes: new Uint8Array(readFileSync(name)) });
  const options = { names: inMemory("names.txt"), with: [inMemory("loose/ash_en-us.tlk")] };
  const archive = await open(inMemory("hashed.erf"), options);
  return { entries: archive.entries(), field: archive.entry("art\\ring.uti").get("LocalizedName") };
});

test("bytes and chunks give the same content", async () => {
  const ring = (await open("deflated.erf")).entry("ring.uti");
  assert.deepEqual(Buffer.from(ring.bytes()), RELEASE_INPUTS["ring.uti"]);
  assert.deepEqual(Buffer.concat([...ring.chunks()]), RELEASE_INPUTS["ring.uti"]);
});

recorded("convertTo", async () => {
  const path = newPath();
  const missing = await (await open("loose/woods.gda")).convertTo(path, "csv");
  return { missing, file: checksum(readFileSync(path)) };
});

/** A value of fixed size changes only its own bytes. Where a text goes is up to the writer, so it has no checksum. */
const EDITS = [
  { path: "types3.gff", field: "Float", value: "2.5e-3", isInPlace: true },
  { path: "types3.gff", field: "Dword64", value: "0xFFFFFFFFFFFFFFFE", isInPlace: true },
  { path: "types4.gff", field: "4", value: "3 2 -1.5", isInPlace: true },
  { path: "loose/woods.gda", field: "10003/1/Scale", value: "0.75", isInPlace: true },
  { path: "types3.gff", field: "Name/2", value: "Épée longue" },
  { path: "loose/sword.uti", field: "Script", value: "shimmer" },
  { path: "loose/woods.gda", field: "10003/1/Label", value: "Дуб" },
  { path: "loose/ash_en-us.tlk", field: "19001/0/19003", value: "Phoenix Heart" },
];

for (const { path, field, value, isInPlace } of EDITS) {
  recorded(`set ${field} of ${path}, and save`, async () => {
    const resource = await open(path);
    const copy = newPath();
    resource.set(field, value);
    await resource.save(copy);
    assert.deepEqual(readFileSync(path), RELEASE_INPUTS[path]);
    return {
      inMemory: resource.get(field).value,
      saved: (await open(copy)).get(field).value,
      ...(isInPlace && { file: checksum(readFileSync(copy)) }),
    };
  });
}

for (const [path, entry] of Object.entries({ "deflated.erf": "ring.uti", "hashed.erf": "art\\ring.uti" })) {
  recorded(`set in an entry of ${path}, and save the archive`, async () => {
    const archive = await open(path);
    const copy = newPath();
    archive.entry(entry).set("Cost", "120");
    await archive.save(copy);
    const saved = await open(copy);
    const { format, facts } = saved.info();
    const entries = saved.entries().map(({ name }) => `${checksum(saved.entry(name).bytes())} ${name}`);
    return { format, facts, entries };
  });
}

recorded("extract with patterns and force", async () => {
  const folder = folderWith({ "sword.uti": "mine" });
  const extracted = await (await open("items.erf")).extract(folder, { patterns: ["S*.UTI", "*.txt"], force: true });
  return { extracted, files: checksumsIn(folder) };
});

for (const path of ["unsafe.erf", "cut.erf"]) {
  recorded(`extract tells what it renamed and left out of ${path}`, async () => {
    const folder = folderWith();
    const extracted = await (await open(path)).extract(folder);
    return { extracted, files: checksumsIn(folder) };
  });
}

for (const options of [{}, { format: "2.2" }, { format: "3.0" }, { password: PASSWORD }]) {
  recorded(`pack with ${JSON.stringify(options)}`, async () => {
    const path = newPath();
    const result = await pack("to-pack", path, { ...options, date: new Date("2011-03-08T12:00:00Z") });
    restoreCapital(path);
    return { result, file: checksum(readFileSync(path)) };
  });
}

recorded("entries and faults of a collection", async () => {
  const collection = await openAll(["to-pack", "locked.erf", "cut.erf"]);
  return { entries: collection.entries(), faults: collection.faults() };
});

const REPORTS = {
  "search in any letter case": (files) => files.search("пРИВЕТ"),
  "search for a whole number": (files) => files.search("80"),
  "search by field": (files) => files.search("", { field: "PropertyID" }),
  "search by type": (files) => files.search("0.1", { type: "float" }),
  "search in text": async (files) => {
    // The source of a compiled script has become searchable since.
    const report = await files.search("void main");
    return { ...report, findings: report.findings.filter(({ name }) => !name.endsWith(".ncs")) };
  },
  references: (files) => files.references("sword.uti"),
  referrers: (files) => files.referrers("blade.msh"),
};

for (const [title, report] of Object.entries(REPORTS)) {
  recorded(title, async () => report(await openAll(["loose"])));
}

recorded("a report tells what it skipped", async () => (await openAll(["locked.erf", "ring.uti"])).search("ring"));
recorded("diff of archives", () => diff("items.erf", "newer.erf"));
recorded("diff of tables", () => diff("faulty/override/apr_base_ash.gda", "faulty/override/apr_base_oak.gda"));
recorded("diff of texts", () => diff("utf8.txt", "utf16.txt"));

for (const [method, folder] of Object.entries({ conflicts: "game", check: "faulty" })) {
  recorded(method, async () => {
    const report = await (await openAll([folder]))[method]();
    return { ...report, findings: report.findings.map(withoutProse) };
  });
}

const LONG_CALLS = {
  extract: async (control) => (await open("items.erf")).extract(folderWith(), control),
  save: async (control) => (await open("items.erf")).save(newPath(), control),
  pack: (control) => pack("to-pack", newPath(), control),
  diff: (control) => diff("items.erf", "newer.erf", control),
  search: async (control) => (await openAll(["loose"])).search("ash", control),
  references: async (control) => (await openAll(["loose"])).references("sword.uti", control),
  referrers: async (control) => (await openAll(["loose"])).referrers("sword.uti", control),
  conflicts: async (control) => (await openAll(["game"])).conflicts(control),
  check: async (control) => (await openAll(["faulty"])).check(control),
};

for (const [name, call] of Object.entries(LONG_CALLS)) {
  test(`${name} tells its progress, and obeys a signal`, async () => {
    const shares = [];
    await call({ onProgress: (share) => shares.push(share) });
    assert.ok(shares.length > 0 && shares.every((share) => share >= 0 && share <= 1), `progress was ${shares}`);
    await assert.rejects(call({ signal: AbortSignal.abort() }), { name: "AbortError" });
  });
}

const FAILURES = {
  "an absent file": () => open("absent.erf"),
  "a folder as a file": () => open("loose"),
  "a file that is cut short": async () => (await open("cut.uti")).get("Cost"),
  "an entry that is cut short": async () => (await open("cut.erf")).entry("notes.txt").bytes(),
  "no password": async () => (await open("locked.erf")).entry("ring.uti").bytes(),
  "a wrong password": async () => (await open("locked.erf", { password: "1" })).entry("ring.uti").bytes(),
  "a console's compression": async () => (await open("console.erf")).entry("ring.uti").bytes(),
  "an absent entry": async () => (await open("items.erf")).entry("absent.uti"),
  "an absent field": async () => (await open("ring.uti")).get("Absent"),
  "a value out of range": async () => (await open("types3.gff")).set("Byte", "256"),
  "a float that would not read back": async () => (await open("types3.gff")).set("Float", "16777217"),
  "a text outside the code page": async () => (await open("types3.gff")).set("Name/0", "Меч"),
  "an export of the wrong kind": async () => (await open("ring.uti")).convert("png"),
  "saving over the input": async () => (await open("ring.uti")).save("ring.uti"),
  "a pattern that matches nothing": async () => (await open("items.erf")).extract(folderWith(), { patterns: ["*.x"] }),
  "extracting over a file": async () => (await open("items.erf")).extract(folderWith({ "notes.txt": "mine" })),
  "packing a file": () => pack("ring.uti", newPath()),
  "a password that is no number": () => pack("to-pack", newPath(), { password: "oak" }),
  "archives nested a hundred deep": async () => {
    let bytes = RELEASE_INPUTS["items.erf"];
    for (let depth = 0; depth < 100; depth++) bytes = erfOf([["a.erf", bytes]]);
    return (await open({ name: "deep.erf", bytes })).entry(`${"a.erf/".repeat(100)}sword.uti`);
  },
};

for (const [title, call] of Object.entries(FAILURES)) {
  recorded(`the error for ${title}`, async () => {
    const error = await call().catch((thrown) => thrown);
    assert.ok(error instanceof ErfscopeError && error instanceof Error && error.message !== "");
    return { name: error.name, kind: error.kind, offset: error.offset };
  });
}

function isHeldOpen(path) {
  const { dev, ino } = statSync(path);
  const held = readdirSync("/dev/fd").map((descriptor) => statSync(`/dev/fd/${descriptor}`, { throwIfNoEntry: false }));
  return held.some((file) => file?.dev === dev && file.ino === ino);
}

for (const [name, opening] of Object.entries({ resource: open, collection: (path) => openAll([path]) })) {
  test(`close releases the file of a ${name}`, async () => {
    const path = fileWith("items.erf", RELEASE_INPUTS["items.erf"]);
    const opened = await opening(path);
    assert.equal(opened.entries().length, 3);
    opened.close();
    assert.equal(isHeldOpen(path), false);
  });
}

test("a program written against the released types still compiles", () => {
  const flags = ["--ignoreConfig", "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022"];
  const program = "tests/node/release/typed-program.mts";
  const { status, stdout } = spawnSync(join(root, "node_modules/.bin/tsc"), [...flags, program], { cwd: root });
  assert.deepEqual({ status, errors: String(stdout) }, { status: 0, errors: "" });
});
