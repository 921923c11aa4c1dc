// npm run test:native: the C++ tests alone, built as quickly as can be. `npm run test:native -- "Gff*"` runs only those.
// Unoptimised, the property tests take minutes, so they run only when they are named.
import { join } from "node:path";
import { compile } from "./lib/cmake.mjs";
import { succeeds } from "./lib/shell.mjs";

const program = join(compile("quick", "unit_tests"), "unit_tests");
const filter = process.argv.slice(2).join(":") || "-*Property*";
process.exitCode = succeeds(program, ["--gtest_brief=1", `--gtest_filter=${filter}`], { stdio: "inherit" }) ? 0 : 1;
