import type { Address } from "../../wasm/types.ts";
import { Dialog } from "../components/Dialog.tsx";
import { useAnswer } from "../components/hooks.ts";
import { counted, fileNameOf } from "../format.ts";
import { archiveOf } from "../state/addresses.ts";
import { showDialog } from "../state/dialogs.ts";
import { editedAddresses, entryChanges, markSaved } from "../state/edits.ts";
import { engine } from "../state/engine.ts";
import { attempt, notify } from "../state/notices.ts";
import { extractOne } from "../transfer/extract.tsx";
import { FieldChanges } from "./FieldChanges.tsx";
import { showPackDialog } from "./PackDialog.tsx";
import "./editing.css";

async function saveLoose(address: Address) {
  const resource = await engine.describe(address);
  await extractOne(resource);
  markSaved(address);
  notify({
    kind: "done",
    text: `Saved ${fileNameOf(resource.name)}. Put it in the game’s override folder under exactly that name.`,
  });
}

function ArchiveButton({ base, close }: { base: Address; close(): void }) {
  const name = useAnswer(async () => (base === "" ? undefined : (await engine.archiveInfo(base)).name), [base]).value;
  const save = () => {
    close();
    void showPackDialog(base);
  };
  return (
    <button type="button" onClick={save}>
      {base === "" ? "Save the new archive…" : `Save into a copy of ${fileNameOf(name ?? "")}…`}
    </button>
  );
}

function SaveDialog({ close }: { close(): void }) {
  const drafts = Map.groupBy(entryChanges.value, ({ base }) => base);
  return (
    <Dialog title="Save changes" class="wide" close={close}>
      <div class="form">
        <p class="hint">Your files are never changed: each of these buttons makes a new file.</p>
        {editedAddresses.value.map((address) => (
          <div key={address} class="change-group">
            <FieldChanges address={address} />
            <div class="actions">
              <button
                type="button"
                class="primary"
                onClick={() =>
                  attempt(() =>
                    saveLoose(address).then(() => editedAddresses.value.length + drafts.size === 1 && close()),
                  )
                }
              >
                Save as a loose file
              </button>
              {archiveOf(address) !== "" && <ArchiveButton base={archiveOf(address)} close={close} />}
            </div>
          </div>
        ))}
        {[...drafts].map(([base, changes]) => (
          <div key={base} class="change-group">
            <p>{counted(changes.length, "entry is", "entries are")} added, replaced, renamed or removed.</p>
            <div class="actions">
              <ArchiveButton base={base} close={close} />
            </div>
          </div>
        ))}
      </div>
    </Dialog>
  );
}

export function showSaveDialog() {
  return showDialog((close) => <SaveDialog close={close} />);
}
