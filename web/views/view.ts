import type { Description } from "../../wasm/types.ts";

/** A view is made anew for each resource. It fills a column flexbox, and finds its spot in `place`. */
export interface ViewProps {
  resource: Description;
}
