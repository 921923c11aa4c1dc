// Every pending change, across files, each with its own undo and with the ways to save it.
import { Fragment } from "preact";
import type { ChangedFile, Named } from "../../wasm/types.ts";
import { useAnswer } from "../components/hooks.ts";
import { pathOf } from "../format.ts";
import { saveAsNewSlot } from "../saves/new-slot.ts";
import { changedFiles, markSaved, unsavedSteps } from "../state/edits.ts";
import { engine } from "../state/engine.ts";
import { attempt } from "../state/notices.ts";
import { extractOne } from "../transfer/extract.tsx";
import { tellSaved } from "../transfer/made.ts";
import { ChangeList } from "./ChangeList.tsx";
import { showPackDialog } from "./PackDialog.tsx";
import "./editing.css";

/** `onLeave` is for a dialog, which has to close when the user goes on to something else. */
interface Props {
  onLeave?: (() => void) | undefined;
}

function FileChanges({ file, onLeave }: Props & { file: ChangedFile }) {
  const destination = useAnswer(() => engine.destination({ name: file.name }), [file.name]).value;
  const saveLoose = async ({ address, name }: Named) => {
    await extractOne(await engine.describe({ address }));
    await markSaved(address);
    await tellSaved(name);
    if (unsavedSteps.value === 0) onLeave?.();
  };
  const isSave = ({ name }: Named) => /\.das$/i.test(name);
  const saveSlot = ({ address }: Named) => {
    onLeave?.();
    return saveAsNewSlot(address);
  };
  const saveArchive = () => {
    onLeave?.();
    return showPackDialog(file.address);
  };
  return (
    <div class="change-group">
      {file.places.map((place) => (
        <Fragment key={place.address}>
          <ChangeList place={place} within={pathOf(file)} onLeave={onLeave} />
          {!place.isArchive && (
            <div class="actions">
              {isSave(place) && (
                <button type="button" class="primary" onClick={() => attempt(() => saveSlot(place))}>
                  Save as a new slot…
                </button>
              )}
              <button
                type="button"
                class={file.isArchive || isSave(place) ? undefined : "primary"}
                onClick={() => attempt(() => saveLoose(place))}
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
      <p class="hint">{destination}</p>
    </div>
  );
}

export function ChangesPanel({ onLeave }: Props) {
  return (
    <div class="form changes-panel">
      <p class="hint">Your files are never changed: each of these buttons makes a new file.</p>
      {changedFiles.value.map((file) => (
        <FileChanges key={file.address} file={file} onLeave={onLeave} />
      ))}
      {changedFiles.value.length === 0 && <p>Everything is as it was.</p>}
    </div>
  );
}
