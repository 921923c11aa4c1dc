// Fetches the sources of the C and C++ libraries. No registry has WebAssembly builds of them.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { PINS } from "./pins.mjs";
import { announce, cached, giveUp, run, succeeds, which } from "./shell.mjs";

/** @typedef {import("./pins.mjs").Pin} Pin */

/** The system's own apt sources, turned into source-package sources. @returns {[string, string][]} */
function sourceLists() {
  const parts = "/etc/apt/sources.list.d";
  const files = ["/etc/apt/sources.list", ...(existsSync(parts) ? readdirSync(parts).map((n) => join(parts, n)) : [])];
  return files
    .filter((file) => /\.(list|sources)$/.test(file) && existsSync(file))
    .map((file) => /** @type {[string, string]} */ ([file, readFileSync(file, "utf8")]))
    .filter(([, text]) => /\/(debian|ubuntu)\b/.test(text))
    .map(([file, text], i) => [
      `${i}.${file.split(".").pop()}`,
      text.replace(/^Types:.*$/gm, "Types: deb-src").replace(/^deb /gm, "deb-src "),
    ]);
}

/** Sets up a private apt, which changes nothing on the system, and returns its options. @param {string} folder */
function privateApt(folder) {
  if (!which("apt-get")) return undefined;
  for (const part of ["parts", "lists/partial", "cache"]) mkdirSync(join(folder, part), { recursive: true });
  for (const [name, text] of sourceLists()) writeFileSync(join(folder, "parts", name), text);
  const options = [
    `Dir::Etc::SourceParts=${folder}/parts`,
    "Dir::Etc::SourceList=/dev/null",
    `Dir::State::Lists=${folder}/lists`,
    `Dir::Cache=${folder}/cache`,
    "APT::Sandbox::User=root",
  ].flatMap((option) => ["-o", option]);
  return succeeds("apt-get", [...options, "-qq", "update"]) ? options : undefined;
}

/**
 * Unpacks the files that are used, and says whether they are those of a pinned version.
 * @param {string} tarball @param {Pin} pin @param {string} target
 */
function unpackPinned(tarball, pin, target) {
  rmSync(target, { recursive: true, force: true });
  mkdirSync(target, { recursive: true });
  run("tar", ["-xf", tarball, "-C", target, "--strip-components=1"]);
  const paths = readdirSync(target, { recursive: true, withFileTypes: true })
    .filter((entry) => !entry.isDirectory())
    .map((entry) => relative(target, join(entry.parentPath, entry.name)));
  const hash = createHash("sha256");
  for (const path of paths.sort()) {
    if (pin.files.test(path)) hash.update(`${path}\0`).update(readFileSync(join(target, path)));
    else rmSync(join(target, path));
  }
  const checksum = hash.digest("hex");
  const isPinned = Object.values(pin.versions).includes(checksum);
  if (!isPinned) console.error(`${tarball} is not a pinned version: its checksum is ${checksum}`);
  return isPinned;
}

/** @param {string} name @param {Pin} pin @param {string[]} apt @param {string} downloads @param {string} target */
function fromApt(name, pin, apt, downloads, target) {
  const release = existsSync("/etc/os-release") ? readFileSync("/etc/os-release", "utf8") : "";
  const suite = /^VERSION_CODENAME=(\w+)/m.exec(release)?.[1];
  // The security suite's newer version comes first, but a mirror may list it without serving it.
  return [name, `${name}/${suite}`].some((wanted, attempt) => {
    const cwd = join(downloads, `${name}-${attempt}`);
    mkdirSync(cwd);
    succeeds("apt-get", [...apt, "-qq", "source", "--download-only", "--tar-only", wanted], { cwd, stdio: "ignore" });
    const tarball = readdirSync(cwd).find((file) => /\.orig\.tar\.\w+$/.test(file));
    return tarball !== undefined && unpackPinned(join(cwd, tarball), pin, target);
  });
}

/** @param {string} name @param {Pin} pin @param {string} downloads @param {string} target */
function fromUpstream(name, pin, downloads, target) {
  if (!which("curl")) giveUp(`install curl to fetch ${name}.`);
  const url = `https://github.com/${pin.upstream.replaceAll("VERSION", Object.keys(pin.versions)[0] ?? "")}`;
  const tarball = join(downloads, `${name}.tar.gz`);
  run("curl", ["--fail", "--location", "--output", tarball, url]);
  if (!unpackPinned(tarball, pin, target)) giveUp(`${url} does not have the pinned checksum.`);
}

/** Only OpenSSL's generated headers are made here; CMake compiles the few files in use. @param {string} folder */
function configureOpenssl(folder) {
  const without = ["asm", "threads", "shared", "dso", "engine", "tests", "sock", "afalgeng", "ui-console", "module"];
  /** @type {import("./shell.mjs").Options} */
  const quiet = { cwd: folder, stdio: ["ignore", "ignore", 2] };
  run("perl", ["Configure", "linux-generic32", ...without.map((feature) => `no-${feature}`)], quiet);
  run("make", ["build_generated"], quiet);
}

/** The folder that holds one subfolder of sources per library. Its name changes with the pins. */
export function libraries() {
  const pins = Object.entries(PINS).map(([name, pin]) => [name, pin.files.source, pin.versions]);
  const key = createHash("sha256").update(JSON.stringify(pins)).digest("hex").slice(0, 12);
  return cached(`libraries-${key}`, (folder) => {
    if (!which("perl") || !which("make")) giveUp("install Perl and make, which OpenSSL's sources need.");
    announce("Fetching library sources");
    const downloads = join(folder, "downloads");
    mkdirSync(downloads, { recursive: true });
    const apt = privateApt(downloads);
    for (const [name, pin] of Object.entries(PINS)) {
      console.error(name);
      const target = join(folder, name);
      if (!apt || !fromApt(name, pin, apt, downloads, target)) fromUpstream(name, pin, downloads, target);
    }
    rmSync(downloads, { recursive: true });
    configureOpenssl(join(folder, "openssl"));
  });
}
