// Finds or installs the compilers.
import { delimiter, dirname, join } from "node:path";
import { announce, cache, cached, giveUp, output, run, which } from "./shell.mjs";

const EMSCRIPTEN = "4.0.9";
/** The oldest whose Embind and linker have all that the build uses. */
const OLDEST_EMSCRIPTEN = "4.0.7";
const LLVM = 21;

const conda = () => which("micromamba", "mamba", "conda");

/** The folder with the programs of some conda-forge packages. @param {string} name @param {string[]} packages */
export function fromCondaForge(name, packages) {
  const prefix = cached(name, (folder) => {
    const manager = conda() ?? giveUp(`install ${packages.join(", ")}, or micromamba so that it can be done for you.`);
    announce(`Installing ${packages.join(", ")} into ${folder}`);
    run(manager, ["create", "-y", "-p", folder, "--override-channels", "-c", "conda-forge", ...packages]);
  });
  return join(prefix, "bin");
}

/** @param {string} program */
function majorVersion(program) {
  return Number(/(\d+)\.\d+\.\d+/.exec(output(program, ["--version"]))?.[1] ?? 0);
}

/** @param {string} printed what `emcc --version` prints */
export function isRecentEmscripten(printed) {
  const version = /\d+\.\d+\.\d+/.exec(printed)?.[0] ?? "0";
  return version.localeCompare(OLDEST_EMSCRIPTEN, "en", { numeric: true }) >= 0;
}

function condaToolchain() {
  const llvm = [`clang-tools=${LLVM}`, `compiler-rt=${LLVM}`];
  return fromCondaForge(`toolchain-${EMSCRIPTEN}`, [`emscripten=${EMSCRIPTEN}`, ...llvm, "cmake", "ninja", "ccache"]);
}

function cloneEmsdk() {
  if (!which("git") || !which("python3")) giveUp("install micromamba, or git and Python 3, to get Emscripten.");
  const emsdk = cached(`emsdk-${EMSCRIPTEN}`, (folder) => {
    announce(`Installing Emscripten ${EMSCRIPTEN} into ${folder}`);
    run("git", ["clone", "--depth=1", "--branch", EMSCRIPTEN, "https://github.com/emscripten-core/emsdk", folder]);
    for (const verb of ["install", "activate"]) run(join(folder, "emsdk"), [verb, EMSCRIPTEN]);
  });
  return join(emsdk, "upstream", "emscripten");
}

/** @param {string} folder @returns {NodeJS.ProcessEnv} */
function environmentWith(folder) {
  return {
    ...process.env,
    PATH: [folder, process.env.PATH].join(delimiter),
    // No base directory: a precompiled header holds its checkout's path, and checkouts would get one another's.
    CCACHE_DIR: join(cache, "ccache"),
    CCACHE_SLOPPINESS: "pch_defines,time_macros,include_file_mtime,include_file_ctime",
  };
}

/** An environment in which `emcc`, `cmake` and `ninja` work. @returns {NodeJS.ProcessEnv} */
export function emscripten() {
  const own = which("emcc");
  const recent = own && isRecentEmscripten(output(own, ["--version"])) ? dirname(own) : undefined;
  if (!recent && conda()) {
    // The emscripten package pins a binaryen that is too old for its own optimised links.
    const binaryen = dirname(fromCondaForge("binaryen-121", ["binaryen=121"]));
    return { ...environmentWith(condaToolchain()), EM_BINARYEN_ROOT: binaryen };
  }
  if (!which("cmake") || !which("ninja")) giveUp("install CMake and Ninja (apt install cmake ninja-build).");
  return environmentWith(recent ?? cloneEmsdk());
}

/** An environment in which `clang++` with its sanitizers and `clang-format` work. */
export function clang() {
  if (conda()) return environmentWith(condaToolchain());
  const own = which("clang++");
  if (own && ["clang++", "clang-format"].every((tool) => majorVersion(tool) === LLVM)) {
    return environmentWith(dirname(own));
  }
  return giveUp(`the tests need clang and clang-format ${LLVM}. Install them, or micromamba.`);
}

/** From version 22 it leaves system headers alone, which makes it several times quicker. */
export function clangTidyProgram() {
  const own = which("clang-tidy");
  return own && majorVersion(own) === 22
    ? own
    : join(fromCondaForge("clang-tidy-22", ["clang-tools=22"]), "clang-tidy");
}
