import type { Scope } from "../../wasm/types.ts";
import { confirm } from "../components/Dialog.tsx";
import { counted } from "../format.ts";
import { fileIdOf } from "../state/addresses.ts";
import { changedFiles, updatePending } from "../state/edits.ts";
import { closeFiles, fileIdsIn } from "../state/files.ts";

/** Closes a file, a folder or everything, and asks first if work would be lost. */
export async function closeAsking(scope: Scope) {
  const ids = new Set(fileIdsIn(scope));
  const closing = changedFiles.value.filter(({ address }) => ids.has(fileIdOf(address)));
  const lost = closing.reduce((sum, { unsaved }) => sum + unsaved, 0);
  const warning = <p>{counted(lost, "change has", "changes have")} not been saved.</p>;
  if (lost > 0 && !(await confirm("Close without saving?", warning, "Close anyway"))) return;
  await closeFiles(scope);
  await updatePending();
}
