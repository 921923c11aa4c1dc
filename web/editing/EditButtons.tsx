import { IconButton } from "../components/Icon.tsx";
import { canRedo, canUndo, redo, undo, unsaved } from "../state/edits.ts";
import { attempt } from "../state/notices.ts";
import { openSaveDialog } from "./open-dialogs.ts";

/** They appear with the first change. */
export function EditButtons() {
  if (!canUndo.value && !canRedo.value) return null;
  const count = unsaved.value.length;
  return (
    <>
      <IconButton icon="undo" label="Undo" disabled={!canUndo.value} onClick={() => attempt(undo)} />
      <IconButton icon="redo" label="Redo" disabled={!canRedo.value} onClick={() => attempt(redo)} />
      <button
        type="button"
        class={count > 0 ? "primary" : undefined}
        disabled={!canUndo.value}
        onClick={() => attempt(openSaveDialog)}
      >
        Save changes{count > 0 && ` (${count})`}
      </button>
    </>
  );
}
