// Connects the app to the window.
import { effect } from "@preact/signals";
import { keepUnsavedChanges } from "../memory/kept-changes.ts";
import { rememberWhatIsOpened } from "../memory/recent.ts";
import { registerOffline } from "../offline/register.ts";
import { unsavedSteps } from "../state/edits.ts";
import { updateSources } from "../state/files.ts";
import { watchFocus } from "../state/focus.ts";
import { followLinks } from "../state/links.ts";
import { recoverNamesAsFilesOpen } from "../state/names.ts";
import { attempt } from "../state/notices.ts";
import { addFiles } from "../state/opening.ts";
import { followHistory } from "../state/place.ts";
import { settings } from "../state/settings.ts";
import { fromDrop, fromHandles } from "../transfer/incoming.ts";
import { removeAbandonedSpools } from "../transfer/spool.ts";
import { onShortcut } from "./shortcuts.tsx";

function acceptDrops() {
  const setDragging = (isDragging: boolean) => document.body.classList.toggle("dragging", isDragging);
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setDragging(true);
  });
  addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || setDragging(false));
  addEventListener("drop", (event) => {
    setDragging(false);
    // A dialog may have taken the files for itself.
    if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    const arrival = fromDrop(event.dataTransfer);
    attempt(() => addFiles(arrival));
  });
}

export function start() {
  // The first question starts the worker, so that it is ready before the first drop.
  attempt(updateSources);
  effect(() => {
    document.documentElement.dataset.theme = settings.value.theme ?? "";
  });
  acceptDrops();
  addEventListener("keydown", onShortcut);
  addEventListener("beforeunload", (event) => unsavedSteps.value > 0 && event.preventDefault());
  window.launchQueue?.setConsumer(({ files }) => files.length > 0 && attempt(() => addFiles(fromHandles(files))));
  watchFocus();
  rememberWhatIsOpened();
  keepUnsavedChanges();
  followHistory();
  followLinks();
  recoverNamesAsFilesOpen();
  void removeAbandonedSpools();
  registerOffline();
}
