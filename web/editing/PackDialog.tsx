import { useEffect, useState } from "preact/hooks";
import { pack } from "../../wasm/browser/jobs.ts";
import { hasKind } from "../../wasm/error.ts";
import type { Address, ArchiveInfo } from "../../wasm/types.ts";
import { Dialog, Form, FormButtons } from "../components/Dialog.tsx";
import { IconButton } from "../components/Icon.tsx";
import { counted, fileNameOf, grouped, stemOf } from "../format.ts";
import { JobProgress } from "../shell/StatusBar.tsx";
import { archiveOf } from "../state/addresses.ts";
import { showDialog } from "../state/dialogs.ts";
import { dropEntryChange, type EntryChange, editedAddresses, entryChanges, markSaved } from "../state/edits.ts";
import { engine, pool } from "../state/engine.ts";
import { jobs, runJob } from "../state/jobs.ts";
import { attempt, notify } from "../state/notices.ts";
import { chooseFiles, fromDrop } from "../transfer/incoming.ts";
import { downloadOutput } from "../transfer/outgoing.ts";
import { ensureUnlocked } from "../viewer/Unlock.tsx";
import { addEntries } from "./entry-changes.tsx";
import { FieldChanges } from "./FieldChanges.tsx";
import { orderOf, PackSettings, settingsOf, versionOf } from "./PackSettings.tsx";
import "./editing.css";

const PACKING = "Packing";
const MOST_SHOWN = 300;

function EntryChanges({ changes }: { changes: EntryChange[] }) {
  return (
    <ul class="entry-changes">
      {changes.slice(0, MOST_SHOWN).map((change, index) => (
        <li key={index}>
          <bdi>{change.summary}</bdi>
          <IconButton icon="close" label={`Do not ${change.summary}`} onClick={() => dropEntryChange(change)} />
        </li>
      ))}
      {changes.length > MOST_SHOWN && <li>and {grouped(changes.length - MOST_SHOWN)} more</li>}
    </ul>
  );
}

function nameFor(archive: ArchiveInfo | undefined): string {
  if (!archive) return "new.erf";
  return versionOf(archive) ? fileNameOf(archive.name) : `${stemOf(archive.name)}.erf`;
}

function PackDialog({ archive, close }: { archive: ArchiveInfo | undefined; close(): void }) {
  const base = archive?.address ?? "";
  const [settings, setSettings] = useState(settingsOf(archive));
  const [name, setName] = useState(nameFor(archive));
  const changes = entryChanges.value.filter((change) => change.base === base);
  const edited = archive ? editedAddresses.value.filter((address) => archiveOf(address) === base) : [];
  const job = jobs.value.find(({ label }) => label === PACKING);
  useEffect(() => () => jobs.value.find(({ label }) => label === PACKING)?.cancel(), []);

  const write = () => {
    const order = { base, changes, date: Date.now() / 1000, ...orderOf(settings) };
    const isSmall = archive && changes.length === 0 && !archive.compressed;
    // A download, because a save picker would let the original be chosen, and empties it at once.
    return runJob(PACKING, (control) =>
      downloadOutput(name, isSmall ? archive.size : Number.POSITIVE_INFINITY, (target) =>
        pack(pool, order, target, control),
      ),
    );
  };
  const submit = async () => {
    if (!archive && changes.length === 0) throw new Error("Add some files first");
    const { files } = await write().catch(async (error: unknown) => {
      if (!hasKind(error, "needs-password")) throw error;
      await ensureUnlocked(base);
      return write();
    });
    markSaved(base);
    close();
    notify({ kind: "done", text: `Saved ${name} with ${counted(files, "entry", "entries")}.` });
  };
  const onDrop = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const gather = fromDrop(event.dataTransfer);
    attempt(async () =>
      addEntries(
        base,
        (await gather(new AbortController().signal)).map(({ file }) => file),
      ),
    );
  };
  const buttons = job ? <JobProgress job={job} /> : <FormButtons submit="Save archive" close={close} />;
  return (
    <Dialog
      title={archive ? `Save a copy of ${fileNameOf(archive.name)}` : "New archive"}
      class="wide"
      close={close}
      onDrop={onDrop}
    >
      <Form onSubmit={submit} buttons={buttons}>
        <div class="change-group">
          {edited.map((address) => (
            <FieldChanges key={address} address={address} />
          ))}
          <EntryChanges changes={changes} />
          <div class="actions">
            <button
              type="button"
              onClick={() => attempt(async () => addEntries(base, await chooseFiles({ multiple: true })))}
            >
              Add files…
            </button>
            <span class="hint">or drop files and folders here</span>
          </div>
        </div>
        <PackSettings archive={archive} settings={settings} onChange={setSettings} />
        <label>
          File name
          <input
            type="text"
            required
            spellcheck={false}
            value={name}
            onInput={({ currentTarget }) => setName(currentTarget.value)}
          />
        </label>
      </Form>
    </Dialog>
  );
}

/** A changed copy of an open archive, or with "" a new one. */
export async function showPackDialog(base: Address) {
  const archive = base === "" ? undefined : await engine.archiveInfo(base);
  await showDialog((close) => <PackDialog archive={archive} close={close} />);
}
