// npm run bench [name...]: builds, measures and prints. docs/performance.md explains the method.
import { availableParallelism, cpus } from "node:os";
import { BENCHMARK_PROGRAMS, installPrograms } from "./lib/browsers.mjs";
import { buildProduct } from "./lib/product.mjs";
import { giveUp } from "./lib/shell.mjs";

await buildProduct();
installPrograms(BENCHMARK_PROGRAMS);
// These import packages that the build installs.
const commandLine = await import("../bench/command-line.mjs");
const install = await import("../bench/install.mjs");
const mods = await import("../bench/mods.mjs");
const page = await import("../bench/page.mjs");
const stopping = await import("../bench/stopping.mjs");
const workers = await import("../bench/workers.mjs");

/** @type {Record<string, () => unknown>} */
const BENCHMARKS = {
  extract: commandLine.extract,
  blowfish: commandLine.blowfish,
  xml: commandLine.saveToXml,
  csv: commandLine.csvToGda,
  search: commandLine.search,
  memory: commandLine.memory,
  "large-xml": commandLine.largeXml,
  solid: mods.solid,
  decompile: mods.decompile,
  "browser-extract": workers.extract,
  "browser-search": workers.search,
  "first-rows": page.firstRows,
  install: install.install,
  loose: install.loose,
  responsiveness: page.responsiveness,
  stop: stopping.stop,
  editing: workers.editing,
  adding: workers.adding,
  verdict: workers.verdict,
  preview: workers.preview,
  saves: page.saves,
  growth: workers.growth,
};

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.find((name) => !Object.hasOwn(BENCHMARKS, name));
if (unknown) giveUp(`there is no benchmark "${unknown}". There are: ${Object.keys(BENCHMARKS).join(", ")}`);

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node.js ${process.versions.node}`);
for (const name of names) {
  console.log(name);
  await BENCHMARKS[name]?.();
}
