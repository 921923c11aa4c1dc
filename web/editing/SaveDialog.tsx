import { Fragment } from "preact";
import type { ChangedFile, Named } from "../../wasm/types.ts";
import { Dialog } from "../components/Dialog.tsx";
import { fileNameOf, pathOf } from "../format.ts";
import { showDialog } from "../state/dialogs.ts";
import { changedFiles, markSaved, unsavedSteps } from "../state/edits.ts";
import { engine } from "../state/engine.ts";
import { attempt, notify } from "../state/notices.ts";
import { extractOne } from "../transfer/extract.tsx";
import { ChangeList } from "./ChangeList.tsx";
import { showPackDialog } from "./PackDialog.tsx";
import "./editing.css";

async function saveLoose({ address, name }: Named) {
  await extractOne(await engine.describe({ address }));
  await markSaved(address);
  notify({
    kind: "done",
    text: `Saved ${fileNameOf(name)}. Put it in the game’s override folder under exactly that name.`,
  });
}

function FileChanges({ file, close }: { file: ChangedFile; close(): void }) {
  const saveOne = async (resource: Named) => {
    await saveLoose(resource);
    if (unsavedSteps.value === 0) close();
  };
  const saveArchive = () => {
    close();
    return showPackDialog(file.address);
  };
  return (
    <div class="change-group">
      {file.places.map((place) => (
        <Fragment key={place.address}>
          <ChangeList place={place} within={pathOf(file)} />
          {!place.isArchive && (
            <div class="actions">
              <button
                type="button"
                class={file.isArchive ? undefined : "primary"}
                onClick={() => attempt(() => saveOne(place))}
              >
                Save as a loose file
              </button>
            </div>
          )}
        </Fragment>
      ))}
      {file.isArchive && (
        <div class="actions">
          <button type="button" class="primary" onClick={() => attempt(saveArchive)}>
            Save into a copy of {file.name}…
          </button>
          {file.places.length > 1 && <span class="hint">with all of these changes</span>}
        </div>
      )}
    </div>
  );
}

function SaveDialog({ close }: { close(): void }) {
  return (
    <Dialog title="Save changes" class="wide" close={close}>
      <div class="form">
        <p class="hint">Your files are never changed: each of these buttons makes a new file.</p>
        {changedFiles.value.map((file) => (
          <FileChanges key={file.address} file={file} close={close} />
        ))}
        {changedFiles.value.length === 0 && <p>Everything is as it was.</p>}
      </div>
    </Dialog>
  );
}

export function showSaveDialog() {
  return showDialog((close) => <SaveDialog close={close} />);
}
