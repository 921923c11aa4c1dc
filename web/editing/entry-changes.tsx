// Adding, replacing, renaming and removing entries. Nothing is written until the archive is saved.
import { useState } from "preact/hooks";
import type { Address, EntryRow, Selection } from "../../wasm/types.ts";
import { Dialog, Form, FormButtons } from "../components/Dialog.tsx";
import { useAnswer } from "../components/hooks.ts";
import { sentence } from "../format.ts";
import { showDialog } from "../state/dialogs.ts";
import { changeEntries, takeStep } from "../state/edits.ts";
import { engine } from "../state/engine.ts";
import { addHidden } from "../state/files.ts";
import { closeTabs } from "../state/place.ts";
import { tabs } from "../state/tabs.ts";
import { chooseFiles } from "../transfer/incoming.ts";

/** A file with the name of an entry takes its place. */
export async function addEntries(archive: Address, files: File[]) {
  const contents = await addHidden(files);
  await changeEntries(
    files.map(({ name }, index) => ({ op: "add", address: archive, text: name, content: contents[index] })),
  );
}

export async function replaceEntry({ address }: EntryRow) {
  const [content] = await addHidden(await chooseFiles({}));
  if (content) await changeEntries([{ op: "replace", address, content }]);
}

export function removeEntries(selection: Selection) {
  return takeStep(async () => {
    await engine.removeSelection(selection);
    const shown = tabs.value.flatMap((tab) => tab.shown.address ?? []);
    const faults = await Promise.all(shown.map((address) => engine.nameAndLocation({ address }).catch(() => address)));
    closeTabs(({ key }) => faults.includes(key));
  });
}

function RenameDialog({ entry, close }: { entry: EntryRow; close(): void }) {
  const [typed, setTyped] = useState(entry.name);
  const name = typed.trim();
  const check = async () =>
    name === entry.name ? undefined : engine.checkEntryName({ address: entry.address, text: name });
  const refusal = useAnswer(check, [name]).value;
  const submit = async () => {
    if (await check()) return;
    if (name !== entry.name) await changeEntries([{ op: "rename", address: entry.address, text: name }]);
    close();
  };
  return (
    <Dialog title={`Rename ${entry.name}`} close={close}>
      <Form onSubmit={submit} buttons={<FormButtons submit="Rename" close={close} />}>
        <label>
          New name
          <input
            type="text"
            data-focus
            spellcheck={false}
            aria-invalid={refusal !== undefined}
            value={typed}
            onInput={({ currentTarget }) => setTyped(currentTarget.value)}
          />
        </label>
        {refusal && (
          <p class="fault" role="alert">
            {sentence(refusal)}
          </p>
        )}
      </Form>
    </Dialog>
  );
}

export function renameEntry(entry: EntryRow) {
  return showDialog((close) => <RenameDialog entry={entry} close={close} />);
}
