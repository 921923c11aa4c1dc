import type { ViewProps } from "../../viewer/views.ts";

export function TableView(_: ViewProps) {
  return null;
}
