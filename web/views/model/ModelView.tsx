import type { ViewProps } from "../../viewer/views.ts";

export function ModelView(_: ViewProps) {
  return null;
}
