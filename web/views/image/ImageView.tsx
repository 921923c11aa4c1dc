import type { ViewProps } from "../../viewer/views.ts";

export function ImageView(_: ViewProps) {
  return null;
}
