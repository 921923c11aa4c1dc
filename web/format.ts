// Numbers and names as people read them.
import { fileNameOf } from "../wasm/paths.ts";

export { counted, grouped } from "../wasm/counts.ts";
export { fileNameOf, pathOf } from "../wasm/paths.ts";

export function byteSize(bytes: number): string {
  const power = Math.min(3, Math.floor(Math.log2(Math.max(bytes, 1)) / 10));
  const scaled = bytes / 1024 ** power;
  return `${scaled.toFixed(power > 0 && scaled < 10 ? 1 : 0)} ${["B", "KB", "MB", "GB"][power]}`;
}

export function hex(number: number, digits = 1): string {
  return number.toString(16).toUpperCase().padStart(digits, "0");
}

export function stemOf(path: string): string {
  return fileNameOf(path).replace(/\.[^.]*$/, "");
}

/** The library's messages are written to follow a place and a colon. */
export function sentence(message: string): string {
  const opensWithWord = /^[a-z]+ /.test(message);
  const text = opensWithWord ? message.charAt(0).toUpperCase() + message.slice(1) : message;
  return /[.!?]$/.test(text) ? text : `${text}.`;
}

export function dateAndTime(milliseconds: number): string {
  return new Date(milliseconds).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
}
