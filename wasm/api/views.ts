import type { Core } from "../core.ts";

export function viewsApi(_core: Core) {
  return {};
}
