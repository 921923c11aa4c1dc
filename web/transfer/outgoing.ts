// The ways in which things go out: a download, the clipboard.
import type { Target, Written } from "../../wasm/browser/writing.ts";
import type { Markup } from "../../wasm/types.ts";
import type { MenuItem } from "../components/Menu.tsx";
import { fileNameOf } from "../format.ts";
import { notify } from "../state/notices.ts";
import { makeSpool } from "./spool.ts";

/** Outputs up to this size are simply held in memory. */
export const SMALL_OUTPUT = 16 << 20;

/** A page is not told when its download has ended, so this allows for a slow disk. */
function millisecondsToCopy(bytes: number): number {
  return 20_000 + bytes / 5_000;
}

/** The browser makes the name safe, and never replaces a file without asking. */
export function download(name: string, content: Blob | Uint8Array<ArrayBuffer> | string) {
  // Without a type of its own, the browser might add an extension.
  const blob = new Blob([content], { type: "application/octet-stream" });
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement("a"), { href, download: fileNameOf(name) }).click();
  setTimeout(() => URL.revokeObjectURL(href), millisecondsToCopy(blob.size));
}

/** Downloads what `write` writes, if it writes any file, without holding a large output in memory. */
export async function downloadOutput<T extends Written>(
  name: string,
  size: number,
  write: (target: Target) => Promise<T>,
): Promise<T> {
  const spool = size > SMALL_OUTPUT ? await makeSpool() : undefined;
  try {
    const written = await write(spool ? { privatePath: spool.privatePath } : "blob");
    const content = written.blob ?? (await spool?.handle.getFile());
    if (content && (written.files > 0 || written.failures.length === 0)) download(name, content);
    setTimeout(() => spool?.remove(), millisecondsToCopy(content?.size ?? 0));
    return written;
  } catch (error) {
    await spool?.remove();
    throw error;
  }
}

/** Over plain HTTP there is no clipboard API. */
function copyBySelection(text: string): boolean {
  const focused = document.activeElement as HTMLElement | null;
  const area = Object.assign(document.createElement("textarea"), { value: text, className: "unseen" });
  (document.querySelector("dialog[open]") ?? document.body).append(area);
  area.select();
  const copied = document.execCommand("copy");
  area.remove();
  focused?.focus();
  return copied;
}

export async function copyText(text: string | Promise<string>, what: string) {
  const content = await text;
  try {
    await navigator.clipboard.writeText(content);
  } catch {
    if (!copyBySelection(content)) throw new Error("The browser did not allow copying");
  }
  notify({ kind: "done", text: `${what} copied.` });
}

/** Menu items that copy something as plain text, Markdown or BBCode. */
export function copyItems(what: string, snippet: (markup: Markup) => Promise<string>): MenuItem[] {
  const markups = { plain: "text", markdown: "Markdown", "bb-code": "BBCode" } as const;
  return Object.entries(markups).map(([markup, name], index) => ({
    label: `Copy ${what.toLowerCase()} as ${name}`,
    apart: index === 0,
    run: () => copyText(snippet(markup as Markup), what),
  }));
}
