import type { ArchiveInfo } from "../../../wasm/types.ts";

/** The add-ins of a DAZIP, on the archive's own page. Nothing for other archives. */
export function AddInCards(_: { archive: ArchiveInfo }) {
  return null;
}
