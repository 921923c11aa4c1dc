import type { ViewProps } from "../../viewer/views.ts";

export function ReferencesView(_: ViewProps) {
  return null;
}
