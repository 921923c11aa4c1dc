import type { ListingQuery } from "../../../wasm/types.ts";

/** The pictures of a listing, in place of its rows. */
export function Thumbnails(_: { query: ListingQuery }) {
  return null;
}
