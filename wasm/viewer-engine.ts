// The part of the C++ library that the page starts with: all but the bulk jobs.
import { archivesApi } from "./api/archives.ts";
import { modelsApi } from "./api/models.ts";
import { resourcesApi } from "./api/resources.ts";
import { viewsApi } from "./api/views.ts";
import type { Core } from "./core.ts";

export function viewerEngine(core: Core) {
  return { ...archivesApi(core), ...resourcesApi(core), ...viewsApi(core), ...modelsApi(core) };
}

export type ViewerEngine = ReturnType<typeof viewerEngine>;
