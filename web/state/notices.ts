import { signal } from "@preact/signals";
import { messageOf } from "../../wasm/error.ts";
import { sentence } from "../format.ts";

export interface Notice {
  kind: "done" | "error" | "info";
  text: string;
  details?: readonly string[];
  /** The notice goes once one of them has succeeded. */
  actions?: { label: string; run(): unknown }[];
}

export const notices = signal<Notice[]>([]);

export function dismiss(notice: Notice) {
  notices.value = notices.value.filter((other) => other !== notice);
}

/** Plain good news goes away by itself. */
export function isPassing({ kind, details }: Notice): boolean {
  return kind === "done" && !details?.length;
}

export function notify(notice: Notice) {
  notices.value = [
    ...notices.value.filter((other) => other.text !== notice.text && !isPassing(other)).slice(-3),
    notice,
  ];
  if (isPassing(notice)) setTimeout(() => dismiss(notice), 4000);
}

export function isCancellation(error: unknown): boolean {
  return error instanceof DOMException && error.name === "AbortError";
}

function notifyOfError(error: unknown) {
  if (!isCancellation(error)) notify({ kind: "error", text: sentence(messageOf(error)) });
}

/** Runs what a click has asked for, and shows why if it fails. */
export function attempt(action: () => unknown) {
  (async () => action())().catch(notifyOfError);
}
