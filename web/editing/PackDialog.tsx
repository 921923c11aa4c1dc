import { useEffect, useState } from "preact/hooks";
import { pack } from "../../wasm/browser/jobs.ts";
import { hasKind } from "../../wasm/error.ts";
import type { Address, ArchiveInfo, Selection } from "../../wasm/types.ts";
import { Dialog, Form, FormButtons } from "../components/Dialog.tsx";
import { counted, fileNameOf, pathOf, stemOf } from "../format.ts";
import { JobProgress } from "../shell/StatusBar.tsx";

import { showDialog } from "../state/dialogs.ts";
import { markSaved, pending, updatePending } from "../state/edits.ts";
import { engine, pool } from "../state/engine.ts";
import { withNewFile } from "../state/files.ts";
import { jobs, runJob } from "../state/jobs.ts";
import { attempt } from "../state/notices.ts";
import { chooseFiles, filesOf, fromDrop } from "../transfer/incoming.ts";
import { tellSaved } from "../transfer/made.ts";
import { downloadOutput } from "../transfer/outgoing.ts";
import { ensureUnlocked } from "../viewer/Unlock.tsx";
import { ChangeList } from "./ChangeList.tsx";
import { addEntries } from "./entry-changes.tsx";
import { orderOf, PackSettings, type Settings, settingsOf } from "./PackSettings.tsx";
import "./editing.css";

const PACKING = "Packing";

function nameFor({ name, kind }: ArchiveInfo, { format }: Settings): string {
  const staysAlike = format === kind || kind === "erf20" || kind === "erf22" || kind === "erf30";
  return staysAlike ? fileNameOf(name) : `${stemOf(name)}.erf`;
}

function PackDialog({ archive, isNew, close }: { archive: ArchiveInfo; isNew: boolean; close(): void }) {
  const { address } = archive;
  const [settings, setSettings] = useState(settingsOf(archive));
  const [typedName, setName] = useState<string>();
  const name = typedName ?? nameFor(archive, settings);
  const places = pending.value.files
    .flatMap((file) => file.places)
    .filter((place) => `${place.address}/`.startsWith(`${address}/`));
  const job = jobs.value.find(({ label }) => label === PACKING);
  useEffect(() => () => jobs.value.find(({ label }) => label === PACKING)?.cancel(), []);

  const write = () => {
    const order = { address, secondsSince1970: Math.floor(Date.now() / 1000), ...orderOf(settings, archive) };
    const isSmall = settings.format === archive.kind && !archive.compressed && !places.some((place) => place.isArchive);
    // A download, because a save picker would let the original be chosen, and empties it at once.
    return runJob(PACKING, (control) =>
      downloadOutput(name, isSmall ? archive.size : Number.POSITIVE_INFINITY, (target) =>
        pack(pool, order, target, control),
      ),
    );
  };
  const submit = async () => {
    if (isNew && places.length === 0) throw new Error("Add some files first");
    const { files } = await write().catch(async (error: unknown) => {
      if (!hasKind(error, "needs-password")) throw error;
      await ensureUnlocked(address);
      return write();
    });
    await markSaved(address);
    close();
    await tellSaved(name, ` with ${counted(files, "file")}`);
  };
  const onDrop = (event: DragEvent) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const arrival = fromDrop(event.dataTransfer);
    attempt(async () => addEntries(address, await filesOf(arrival)));
  };
  const buttons = job ? <JobProgress job={job} /> : <FormButtons submit="Save archive" close={close} />;
  return (
    <Dialog
      title={isNew ? "New archive" : `Save a copy of ${fileNameOf(archive.name)}`}
      class="wide"
      close={close}
      onDrop={onDrop}
    >
      <Form onSubmit={submit} buttons={buttons}>
        <div class="change-group">
          {places.map((place) => (
            <ChangeList key={place.address} place={place} within={pathOf(archive)} />
          ))}
          <div class="actions">
            <button
              type="button"
              onClick={() => attempt(async () => addEntries(address, await chooseFiles({ multiple: true })))}
            >
              Add files…
            </button>
            <button
              type="button"
              onClick={() => attempt(async () => addEntries(address, await chooseFiles({ webkitdirectory: true })))}
            >
              Add a folder…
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

/** A copy of an open archive, with all changes inside it. */
export async function showPackDialog(address: Address) {
  const archive = await engine.archiveInfo({ address });
  await showDialog((close) => <PackDialog archive={archive} isNew={false} close={close} />);
}

export async function showNewArchiveDialog(from?: Selection) {
  for (const locked of from ? await engine.lockedArchives(from) : []) await ensureUnlocked(locked);
  await withNewFile(
    (id) => engine.newArchive({ id }),
    async (address) => {
      const archive = await engine.archiveInfo({ address });
      if (from) await engine.copySelection({ from, to: address });
      await updatePending();
      await showDialog((close) => <PackDialog archive={archive} isNew close={close} />);
    },
  );
  await updatePending();
}
