// The whole C++ library as one typed object. Calls are synchronous; a failure is thrown as an ErfscopeError.
import createModule from "#build/erfscope.mjs";
import { outputsApi } from "./api/outputs.ts";
import { reportsApi } from "./api/reports.ts";
import { startCore } from "./core.ts";
import { viewerEngine } from "./viewer-engine.ts";

export async function startEngine(compiled: WebAssembly.Module) {
  const core = await startCore(createModule, compiled);
  return { ...viewerEngine(core), ...outputsApi(core), ...reportsApi(core) };
}

export type Engine = Awaited<ReturnType<typeof startEngine>>;
