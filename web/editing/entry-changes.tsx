// Adding, replacing, renaming and removing entries. Nothing is written until the archive is saved.
import { useRef } from "preact/hooks";
import type { Address, EntryRow } from "../../wasm/types.ts";
import { Dialog, Form, FormButtons } from "../components/Dialog.tsx";
import { showDialog } from "../state/dialogs.ts";
import { type EntryChange, perform } from "../state/edits.ts";
import { engine } from "../state/engine.ts";
import { addHidden } from "../state/files.ts";
import { chooseFiles } from "../transfer/incoming.ts";

/** The entry of the archive itself that has this name. */
async function namesake(base: Address, name: string): Promise<Address | undefined> {
  const found = base === "" ? undefined : await engine.findEntry(base, name).catch(() => undefined);
  return found && /^\/\d+$/.test(found.slice(base.length)) ? found : undefined;
}

/** A file with the name of an entry takes its place. */
export async function addEntries(base: Address, files: File[]) {
  const contents = await addHidden(files);
  const changes: EntryChange[] = [];
  for (const [index, { name }] of files.entries()) {
    const entry = await namesake(base, name);
    const content = contents[index] ?? "";
    changes.push(
      entry ? { base, entry, content, summary: `Replace ${name}` } : { base, name, content, summary: `Add ${name}` },
    );
  }
  if (changes.length > 0) await perform(changes);
}

export async function replaceEntry(base: Address, { address, name }: EntryRow) {
  const files = await chooseFiles({});
  const [content] = await addHidden(files);
  if (content) await perform([{ base, entry: address, content, summary: `Replace ${name} with ${files[0]?.name}` }]);
}

export function removeEntries(base: Address, entries: EntryRow[]) {
  return perform(
    entries.map(({ address, name }) => ({ base, entry: address, remove: true, summary: `Remove ${name}` })),
  );
}

function RenameDialog({ base, entry, close }: { base: Address; entry: EntryRow; close(): void }) {
  const input = useRef<HTMLInputElement>(null);
  const submit = async () => {
    const name = input.current?.value.trim() ?? "";
    if (name === "") throw new Error("An entry needs a name");
    if (name !== entry.name)
      await perform([{ base, entry: entry.address, name, summary: `Rename ${entry.name} to ${name}` }]);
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

export function renameEntry(base: Address, entry: EntryRow) {
  return showDialog((close) => <RenameDialog base={base} entry={entry} close={close} />);
}
