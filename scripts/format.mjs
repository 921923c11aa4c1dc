// npm run format: formats the C++ and the TypeScript in place.
import { biome, clangFormat } from "./lib/lint.mjs";
import { installPackages } from "./lib/packages.mjs";

installPackages();
process.exitCode = [clangFormat(true), biome(true)].every(Boolean) ? 0 : 1;
