import type { Scope } from "../../wasm/types.ts";
import { confirm } from "../components/Dialog.tsx";
import { counted } from "../format.ts";
import { forgetEdits, isInFiles, unsaved } from "../state/edits.ts";
import { closeFiles, fileIdsIn } from "../state/files.ts";

/** Closes a file, a folder or everything, and asks first if work would be lost. */
export async function closeAsking(scope: Scope) {
  const ids = scope === "" ? "all" : fileIdsIn(scope);
  const lost = unsaved.value.filter((operation) => isInFiles(operation, ids)).length;
  if (
    lost > 0 &&
    !(await confirm(
      "Close without saving?",
      <p>{counted(lost, "change has", "changes have")} not been saved.</p>,
      "Close anyway",
    ))
  )
    return;
  forgetEdits(ids);
  await closeFiles(scope);
}
