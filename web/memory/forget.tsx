import { confirm } from "../components/Dialog.tsx";
import { counted } from "../format.ts";
import { notify } from "../state/notices.ts";
import { forgetSettings } from "../state/settings.ts";
import { removeAbandonedSpools } from "../transfer/spool.ts";
import { WORK_DATABASE } from "./database.ts";
import { keptChanges, loadKeptChanges } from "./kept-changes.ts";
import { NAMES_DATABASE } from "./kept-names.ts";
import { recent } from "./recent.ts";

export async function forgetEverything() {
  await loadKeptChanges();
  const unsaved = keptChanges.value.length;
  const question = (
    <>
      <p>
        This browser forgets the recent files, your install and its index, the list of names, the theme and the layout.
        Your own files are not touched, and what is open stays open.
      </p>
      {unsaved > 0 && (
        <p class="fault">The stored copy of the unsaved changes to {counted(unsaved, "file")} goes too.</p>
      )}
    </>
  );
  if (!(await confirm("Forget everything?", question, "Forget everything"))) return;
  const [{ deleteDB }, { INDEX_DATABASE }] = await Promise.all([
    import("idb"),
    import("../../wasm/browser/stored-index.ts"),
  ]);
  await Promise.all([WORK_DATABASE, NAMES_DATABASE, INDEX_DATABASE].map((name) => deleteDB(name)));
  await removeAbandonedSpools();
  forgetSettings();
  recent.value = [];
  keptChanges.value = [];
  notify({ kind: "done", text: "Everything is forgotten." });
}
