// What the browser keeps between visits. Later versions must go on reading version 1.
import { signal } from "@preact/signals";

const KEY = "erfscope.settings";
const VERSION = 1;

export interface Settings {
  theme?: "light" | "dark";
  /** Widths in pixels, by pane. */
  panes?: Record<string, number>;
  /** Those beside a tree of fields. */
  hidesBytes?: boolean;
}

function load(): Settings {
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return stored instanceof Object ? stored : {};
  } catch {
    return {};
  }
}

export const settings = signal(load());

export function saveSettings(changed: Settings) {
  settings.value = { ...settings.value, ...changed };
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: VERSION, ...settings.value }));
  } catch {
    // Storage is refused or full. The settings then last as long as the tab.
  }
}

export function forgetSettings() {
  settings.value = {};
  localStorage.removeItem(KEY);
}
