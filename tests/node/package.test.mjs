// The package as others get it, outside the checkout.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { cpSync, existsSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { folderWith, root, SAMPLE } from "../support/inputs.mjs";
import { serve } from "../support/server.mjs";

/** What npm tells its own scripts would lead another npm back into this project. */
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|command|config_(local_)?prefix)/.test(name)),
);
const run = (cwd, program, args, more) =>
  execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 26, ...more });

function install(source) {
  const project = folderWith({ "package.json": '{ "type": "module", "private": true }' });
  run(project, "npm", ["install", "--no-audit", source]);
  return project;
}

async function assertWorks(project) {
  // Node.js is all that there is on the PATH.
  const bare = folderWith();
  symlinkSync(process.execPath, join(bare, "node"));
  const program = join(project, "node_modules/.bin/erfscope");
  assert.equal(run(project, program, ["get", SAMPLE, "lnt_lantern.uti", "Cost"], { env: { PATH: bare } }), "250\n");
  const server = await serve(program);
  const page = await fetch(server.url)
    .then((response) => response.text())
    .finally(server.stop);
  assert.match(page, /<title>Erfscope/);
}

test("the packed package installs and runs without a compiler, with its types", async () => {
  const folder = folderWith();
  const [{ filename }] = JSON.parse(run(root, "npm", ["pack", "--json", "--pack-destination", folder]));
  const project = install(join(folder, filename));
  await assertWorks(project);
  writeFileSync(
    join(project, "use.mts"),
    `import { open, type Entry } from "erfscope";
     const entries: Entry[] = (await open(${JSON.stringify(SAMPLE)})).entries();
     // @ts-expect-error
     const wrong: string = entries[0].size;
     console.log(entries[0].name);`,
  );
  run(project, join(root, "node_modules/.bin/tsc"), [
    "--strict",
    "--module",
    "nodenext",
    "--target",
    "es2022",
    "use.mts",
  ]);
  assert.equal(run(project, process.execPath, ["use.mjs"]), "Manifest.xml\n");
});

test("installing from a git URL builds it", { timeout: 1_800_000 }, async () => {
  const repository = folderWith();
  for (const file of run(root, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]).split("\0")) {
    if (file && existsSync(join(root, file))) cpSync(join(root, file), join(repository, file));
  }
  run(repository, "git", ["init"]);
  run(repository, "git", ["add", "."]);
  run(repository, "git", ["-c", "user.name=test", "-c", "user.email=test@invalid", "commit", "-m", "test"]);
  await assertWorks(install(`git+file://${repository}`));
});
