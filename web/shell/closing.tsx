import type { Scope } from "../../wasm/types.ts";
import { confirm } from "../components/Dialog.tsx";
import { counted } from "../format.ts";
import { fileIdOf } from "../state/addresses.ts";
import { changedFiles, updatePending } from "../state/edits.ts";
import { closeFiles, fileIdsIn } from "../state/files.ts";

/** Asks if work would be lost. */
export async function mayClose(scope: Scope): Promise<boolean> {
  const ids = new Set(fileIdsIn(scope));
  const closing = changedFiles.value.filter(({ address, unsaved }) => unsaved > 0 && ids.has(fileIdOf(address)));
  const lost = closing.reduce((sum, { unsaved }) => sum + unsaved, 0);
  const warning = (
    <p>
      {counted(lost, "change has", "changes have")} not been saved, in{" "}
      <bdi>{closing.map(({ name }) => name).join(", ")}</bdi>.
    </p>
  );
  return lost === 0 || confirm("Close without saving?", warning, "Close anyway");
}

/** Closes a file, a folder or everything. */
export async function closeAsking(scope: Scope): Promise<boolean> {
  if (!(await mayClose(scope))) return false;
  await closeFiles(scope);
  await updatePending();
  return true;
}
