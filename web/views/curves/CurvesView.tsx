import type { ViewProps } from "../../viewer/views.ts";

export function CurvesView(_: ViewProps) {
  return null;
}
