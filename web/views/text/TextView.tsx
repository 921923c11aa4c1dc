import type { ViewProps } from "../../viewer/views.ts";

export function TextView(_: ViewProps) {
  return null;
}
