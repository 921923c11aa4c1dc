#!/usr/bin/env node
// The engine is compiled while the rest of the command line loads.
import { compileEngine } from "../wasm/node/program.ts";

// A failure is left for the command that needs the engine.
compileEngine().catch(() => undefined);
await import("./main.ts");
