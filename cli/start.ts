#!/usr/bin/env node
// Compiling the engine begins before the rest of the command line loads.
import { compileEngine } from "../wasm/node/program.ts";
import { compileForOneCommand } from "./compiling.ts";

// A failure is left for the command that needs the engine.
compileEngine(compileForOneCommand).catch(() => undefined);
void import("./main.ts");
