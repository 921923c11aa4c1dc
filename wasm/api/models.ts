import type { Core } from "../core.ts";

export function modelsApi(_core: Core) {
  return {};
}
