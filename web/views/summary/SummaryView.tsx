import type { ViewProps } from "../../viewer/views.ts";

export function SummaryView(_: ViewProps) {
  return null;
}
