import { IconButton } from "../components/Icon.tsx";
import { changedFiles, pending, redo, undo, unsavedSteps } from "../state/edits.ts";
import { attempt } from "../state/notices.ts";
import { openSaveDialog } from "./open-dialogs.ts";

/** They appear with the first change. */
export function EditButtons() {
  const { toUndo, toRedo } = pending.value;
  if (!toUndo && !toRedo) return null;
  const count = unsavedSteps.value;
  return (
    <>
      <IconButton icon="undo" label="Undo" disabled={!toUndo} onClick={() => attempt(undo)} />
      <IconButton icon="redo" label="Redo" disabled={!toRedo} onClick={() => attempt(redo)} />
      <button
        type="button"
        class={count > 0 ? "primary" : undefined}
        disabled={changedFiles.value.length === 0}
        onClick={() => attempt(openSaveDialog)}
      >
        Save changes{count > 0 && ` (${count})`}
      </button>
    </>
  );
}
