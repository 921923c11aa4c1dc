// Adding, replacing, renaming and removing entries. Nothing is written until the archive is saved.
import { useRef } from "preact/hooks";
import type { Address, EntryRow, Selection } from "../../wasm/types.ts";
import { Dialog, Form, FormButtons } from "../components/Dialog.tsx";
import { showDialog } from "../state/dialogs.ts";
import { changeEntries, takeStep } from "../state/edits.ts";
import { engine } from "../state/engine.ts";
import { addHidden } from "../state/files.ts";
import { show } from "../state/place.ts";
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
    show({});
  });
}

function RenameDialog({ entry, close }: { entry: EntryRow; close(): void }) {
  const input = useRef<HTMLInputElement>(null);
  const submit = async () => {
    const name = input.current?.value.trim() ?? "";

    if (name !== entry.name) await changeEntries([{ op: "rename", address: entry.address, text: name }]);
    close();
  };
  return (
    <Dialog title={`Rename ${entry.name}`} close={close}>
      <Form onSubmit={submit} buttons={<FormButtons submit="Rename" close={close} />}>
        <label>
          New name
          <input ref={input} type="text" data-focus spellcheck={false} defaultValue={entry.name} />
        </label>
      </Form>
    </Dialog>
  );
}

export function renameEntry(entry: EntryRow) {
  return showDialog((close) => <RenameDialog entry={entry} close={close} />);
}
