// The C++ library as one typed object. Calls are synchronous; a failure is thrown as an ErfscopeError.
import { archivesApi } from "./api/archives.ts";
import { modelsApi } from "./api/models.ts";
import { outputsApi } from "./api/outputs.ts";
import { resourcesApi } from "./api/resources.ts";
import { viewsApi } from "./api/views.ts";
import { startCore } from "./core.ts";

export async function startEngine(compiled: WebAssembly.Module) {
  const core = await startCore(compiled);
  return { ...archivesApi(core), ...outputsApi(core), ...resourcesApi(core), ...viewsApi(core), ...modelsApi(core) };
}

export type Engine = Awaited<ReturnType<typeof startEngine>>;
