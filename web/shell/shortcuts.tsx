import { Dialog } from "../components/Dialog.tsx";
import { keysOf } from "../components/keys.ts";
import { openSaveDialog } from "../editing/open-dialogs.ts";
import { dialogs, showDialog } from "../state/dialogs.ts";
import { changedFiles, redo, undo } from "../state/edits.ts";
import { attempt } from "../state/notices.ts";
import { closeCurrentTab, stepThroughTabs } from "./commands.ts";
import { clickInput } from "./OpenButtons.tsx";
import { showPalette } from "./Palette.tsx";

interface Shortcut {
  keys: string;
  does: string;
  /** Without it, the keys belong to a list or to the browser. False leaves them to the browser this time. */
  run?(): unknown;
  whileTyping?: true;
}

function focus(selector: string): boolean {
  const input = document.querySelector<HTMLInputElement>(selector);
  input?.focus();
  input?.select();
  return input !== null;
}

const SHORTCUTS: Shortcut[] = [
  { keys: "Ctrl+O", does: "Open files", run: () => clickInput("open-files"), whileTyping: true },
  { keys: "Ctrl+K", does: "Find any name, or search inside everything", run: () => showPalette(), whileTyping: true },
  { keys: "F1", does: "All commands", run: () => showPalette(">"), whileTyping: true },
  { keys: "/", does: "Filter the files", run: () => focus("#filter") },
  {
    keys: "Ctrl+F",
    does: "Find in the file that is shown",
    run: () => focus(".view input[type=search]"),
    whileTyping: true,
  },
  { keys: "↑ ↓", does: "Move through a list; with Shift, select several" },
  { keys: "← →", does: "Close or open a branch" },
  { keys: "*", does: "Open everything below a branch" },
  { keys: "Enter", does: "Go into a file, follow a link, or edit a value" },
  { keys: "Ctrl+Enter", does: "Show only this field and what is below it; Backspace goes up again" },
  { keys: "Shift+F10", does: "The right-click menu" },
  { keys: "Space", does: "Add a file to the selection" },
  { keys: "Ctrl+A", does: "Select all files" },
  { keys: "Ctrl+C", does: "Copy the value, the group of fields or the cells" },
  { keys: "F2", does: "Edit the value" },
  { keys: "Insert", does: "Add an item or a row" },
  { keys: "Ctrl+D", does: "Duplicate it" },
  { keys: "Delete", does: "Remove a field, or empty the cells" },
  { keys: "Alt+↑ Alt+↓", does: "Move an item" },
  { keys: "Ctrl+V", does: "Paste fields, or cells from a spreadsheet" },
  { keys: "Ctrl+Z", does: "Undo", run: undo },
  { keys: "Ctrl+Y", does: "Redo", run: redo },
  {
    keys: "Ctrl+S",
    does: "Save changes",
    run: () => changedFiles.value.length > 0 && openSaveDialog(),
    whileTyping: true,
  },
  { keys: "Alt+PageDown", does: "Next tab", run: () => stepThroughTabs(1), whileTyping: true },
  { keys: "Alt+PageUp", does: "Previous tab", run: () => stepThroughTabs(-1), whileTyping: true },
  { keys: "Alt+W", does: "Close the tab", run: closeCurrentTab },
  { keys: "Alt+← Alt+→", does: "Back and forward" },
  { keys: "?", does: "Show these shortcuts", run: showShortcuts },
];

export function showShortcuts() {
  void showDialog((close) => (
    <Dialog title="Keyboard shortcuts" close={close}>
      <dl class="shortcuts">
        {SHORTCUTS.map(({ keys, does }) => (
          <div key={keys}>
            <dt>
              {keys.split(" ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </Dialog>
  ));
}

export function onShortcut(event: KeyboardEvent) {
  if (event.defaultPrevented || dialogs.value.length > 0) return;
  const pressed = keysOf(event) === "Ctrl+Z" && event.shiftKey ? "Ctrl+Y" : keysOf(event);
  const shortcut = SHORTCUTS.find(({ keys }) => keys === pressed);
  const isTyping = (event.target as Element).matches(
    ".text-editor, textarea:not([readonly]), select, input:not([type=file], [type=checkbox])",
  );
  if (!shortcut?.run || (isTyping && !shortcut.whileTyping)) return;
  const outcome = shortcut.run();
  if (outcome !== false) event.preventDefault();
  attempt(() => outcome);
}
