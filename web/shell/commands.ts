// All that can be done from anywhere: for the palette, the menu and the keyboard.
import type { MenuItem } from "../components/Menu.tsx";
import { openNewArchiveDialog, openSaveDialog } from "../editing/open-dialogs.ts";
import { forgetEverything } from "../memory/forget.tsx";
import { recent, reopen } from "../memory/recent.ts";
import { changedFiles, pending, redo, undo } from "../state/edits.ts";
import { sources } from "../state/files.ts";
import { closeBeside, closeTabs, go, openBeside, type Panel, place, show } from "../state/place.ts";
import { openSample } from "../state/sample.ts";
import { saveSettings, settings } from "../state/settings.ts";
import { beside, keyOf, tabs } from "../state/tabs.ts";
import { reportFault } from "../viewer/report-fault.ts";
import { closeAsking } from "./closing.tsx";
import { chooseFolder, clickInput } from "./OpenButtons.tsx";
import { showShortcuts } from "./shortcuts.tsx";
import { JOBS } from "./user-jobs.tsx";

export const PANEL_NAMES: Record<Panel, string> = {
  entries: "Files",
  search: "Search",
  conflicts: "Conflicts",
  problems: "Problems",
  tables: "Game tables",
  changes: "Changes",
};

export function switchTheme() {
  const current = settings.value.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  saveSettings({ theme: current === "dark" ? "light" : "dark" });
}

export function stepThroughTabs(by: number) {
  const at = tabs.value.findIndex(({ key }) => key === keyOf(place.value));
  const next = tabs.value.at((at + by) % tabs.value.length);
  if (next) show(next.shown);
}

export function closeCurrentTab() {
  const current = keyOf(place.value);
  closeTabs(({ key }) => key === current);
}

export function openManual() {
  open("manual-using.html", "erfscope-manual");
}

/** Those that apply now. */
export function commands(): MenuItem[] {
  const hasFiles = sources.value.files > 0;
  const { address } = place.value;
  const panels = Object.entries(PANEL_NAMES) as [Panel, string][];
  const all: (MenuItem | false)[] = [
    { label: "Open files…", keys: "Ctrl+O", run: () => clickInput("open-files") },
    { label: "Open a folder…", run: chooseFolder },
    ...JOBS.slice(1).map(({ title, run }) => ({ label: `${title}…`, run })),
    ...recent.value.map((one) => ({ label: `Open again: ${one.handle.name}`, run: () => reopen([one]) })),
    changedFiles.value.length > 0 && { label: "Save changes…", keys: "Ctrl+S", run: openSaveDialog },
    pending.value.toUndo !== undefined && { label: "Undo", keys: "Ctrl+Z", run: undo },
    pending.value.toRedo !== undefined && { label: "Redo", keys: "Ctrl+Y", run: redo },
    ...panels.map(([panel, name]) => hasFiles && { label: `Show ${name.toLowerCase()}`, run: () => go({ panel }) }),
    address !== undefined && { label: "Move this file to the side", run: () => openBeside(address) },
    beside.value !== undefined && {
      label: "Close the side pane",
      run: closeBeside,
    },
    keyOf(place.value) !== undefined && { label: "Close this tab", keys: "Alt+W", run: closeCurrentTab },
    tabs.value.length > 1 && { label: "Close all tabs", run: () => closeTabs(() => true) },
    address !== undefined && {
      label: "This file reads wrong…",
      run: () => reportFault(address),
    },
    {
      label: "Show or hide the bytes beside the fields",
      run: () => saveSettings({ hidesBytes: !settings.value.hidesBytes }),
    },
    { label: "Switch between light and dark", run: switchTheme },
    { label: "New archive…", run: () => openNewArchiveDialog() },
    { label: "Open the sample", run: openSample },
    hasFiles && { label: "Close everything", run: () => closeAsking("") },
    { label: "Read the manual", run: openManual },
    { label: "Keyboard shortcuts", keys: "?", run: showShortcuts },
    { label: "Forget everything…", run: forgetEverything },
  ];
  return all.filter((command) => command !== false);
}
