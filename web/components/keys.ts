const ARROWS: Record<string, string> = { ArrowUp: "↑", ArrowDown: "↓" };

/** As menus spell it: "Ctrl+D", "Alt+↑", "Delete". */
export function keysOf({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): string {
  const name = ARROWS[key] ?? (key.length === 1 ? key.toUpperCase() : key);
  return `${ctrlKey || metaKey ? "Ctrl+" : ""}${altKey ? "Alt+" : ""}${name}`;
}
