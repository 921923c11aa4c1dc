// Fetches the sources of the C and C++ libraries. No registry has WebAssembly builds of them.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { announce, cached, giveUp, run, succeeds, which } from "./shell.mjs";

/** Upstream git tags, for systems without apt. */
const TAGS = {
  pugixml: ["zeux/pugixml", "v1.13"],
  libdeflate: ["ebiggers/libdeflate", "v1.14"],
  zlib: ["madler/zlib", "v1.2.13"],
  googletest: ["google/googletest", "release-1.12.1"],
};
const OPENSSL_URL = "https://github.com/openssl/openssl/releases/download/openssl-3.0.22/openssl-3.0.22.tar.gz";
const OPENSSL_SHA256 = "67ebca7e50d17383028045486653492195b83db95f8558709701bb47b5c1ef81";
const NAMES = /** @type {const} */ (["openssl", "pugixml", "libdeflate", "zlib", "googletest"]);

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

/** @param {string} tarball @param {string} target */
function unpack(tarball, target) {
  mkdirSync(target, { recursive: true });
  run("tar", ["-xf", tarball, "-C", target, "--strip-components=1"]);
}

/** @param {string} name @param {string[]} apt @param {string} downloads @param {string} target */
function fromApt(name, apt, downloads, target) {
  const release = existsSync("/etc/os-release") ? readFileSync("/etc/os-release", "utf8") : "";
  const suite = /^VERSION_CODENAME=(\w+)/m.exec(release)?.[1];
  // The security suite's newer version comes first, but a mirror may list it without serving it.
  const fetched = [name, `${name}/${suite}`].some((wanted) =>
    succeeds("apt-get", [...apt, "-qq", "source", "--download-only", "--tar-only", wanted], {
      cwd: downloads,
      stdio: "ignore",
    }),
  );
  const tarball = readdirSync(downloads).find((file) => new RegExp(`^${name}_.*\\.orig\\.tar\\.\\w+$`).test(file));
  if (!fetched || !tarball) return false;
  unpack(join(downloads, tarball), target);
  return true;
}

/** @param {(typeof NAMES)[number]} name @param {string} downloads @param {string} target */
function fromUpstream(name, downloads, target) {
  if (!which("git") || !which("curl")) giveUp(`install git and curl to fetch ${name}.`);
  if (name !== "openssl") {
    const [repository, tag] = TAGS[name];
    run("git", ["clone", "--depth=1", `--branch=${tag}`, `https://github.com/${repository}`, target]);
    return;
  }
  const tarball = join(downloads, "openssl.tar.gz");
  run("curl", ["--fail", "--location", "--output", tarball, OPENSSL_URL]);
  if (createHash("sha256").update(readFileSync(tarball)).digest("hex") !== OPENSSL_SHA256) {
    giveUp(`${OPENSSL_URL} does not have the expected SHA-256.`);
  }
  unpack(tarball, target);
}

/** Only OpenSSL's generated headers are made here; CMake compiles the few files in use. @param {string} folder */
function configureOpenssl(folder) {
  const without = ["asm", "threads", "shared", "dso", "engine", "tests", "sock", "afalgeng", "ui-console", "module"];
  /** @type {import("./shell.mjs").Options} */
  const quiet = { cwd: folder, stdio: ["ignore", "ignore", 2] };
  run("perl", ["Configure", "linux-generic32", ...without.map((feature) => `no-${feature}`)], quiet);
  run("make", ["build_generated"], quiet);
}

/** The folder that holds one subfolder of sources per library. */
export function libraries() {
  return cached("libraries-1", (folder) => {
    if (!which("perl") || !which("make")) giveUp("install Perl and make, which OpenSSL's sources need.");
    announce("Fetching library sources");
    const downloads = join(folder, "downloads");
    mkdirSync(downloads, { recursive: true });
    const apt = privateApt(downloads);
    for (const name of NAMES) {
      console.error(name);
      const target = join(folder, name);
      if (!apt || !fromApt(name, apt, downloads, target)) fromUpstream(name, downloads, target);
    }
    rmSync(downloads, { recursive: true });
    configureOpenssl(join(folder, "openssl"));
  });
}
