import type { ViewProps } from "../../viewer/views.ts";

export function OutlineView(_: ViewProps) {
  return null;
}
