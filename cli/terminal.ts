// Standard output and error. Text from a file never gets to command the terminal.
import { writeSync } from "node:fs";
import { isatty as isTerminal } from "node:tty";
import { ioError } from "../wasm/node/disk.ts";

/** Controls, and the marks that turn the direction of text, are shown as escapes. */
export function visible(text: string, keep = ""): string {
  const escaped = (character: string) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return text.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, (character) =>
    keep.includes(character) ? character : escaped(character),
  );
}

export class PipeClosed extends Error {}

const pause = new Int32Array(new SharedArrayBuffer(4));

/** Synchronous, so that a slow reader holds the command back and nothing piles up in memory. */
export function writeBytes(bytes: Uint8Array) {
  for (let done = 0; done < bytes.length; ) {
    try {
      done += writeSync(1, bytes, done);
    } catch (error) {
      const { code } = error as NodeJS.ErrnoException;
      if (code === "EPIPE" || code === "EOF") throw new PipeClosed();
      if (code !== "EAGAIN") throw ioError("cannot write to standard output", error);
      Atomics.wait(pause, 0, 0, 2);
    }
  }
}

let showsProgress = false;

function clearProgress() {
  if (showsProgress) process.stderr.write("\r\u001b[K");
  showsProgress = false;
}

/** A file's own text: exact into a pipe, harmless on a terminal. */
export function printText(text: string) {
  clearProgress();
  // A Windows console takes text only through the stream.
  if (isTerminal(1)) process.stdout.write(visible(text, "\n\t").replaceAll("\\u000d\n", "\n"));
  else writeBytes(Buffer.from(text));
}

export function printLines(lines: readonly string[]) {
  printText(lines.map((line) => `${visible(line)}\n`).join(""));
}

export function printJson(value: unknown) {
  printText(`${visible(JSON.stringify(value, null, 2), "\n")}\n`);
}

export function warn(message: string) {
  process.stderr.write(`erfscope: ${visible(message)}\n`);
}

/** Shows a percentage while `work` runs, if someone is watching. */
export async function withProgress<T>(
  label: string,
  work: (onProgress: (share: number) => void) => Promise<T>,
): Promise<T> {
  let shownAt = performance.now();
  const isWatched = isTerminal(2);
  try {
    return await work((share) => {
      if (!isWatched || performance.now() - shownAt < 100) return;
      shownAt = performance.now();
      showsProgress = true;
      process.stderr.write(`\r${label} ${Math.floor(share * 100)}%`);
    });
  } finally {
    clearProgress();
  }
}

export function canAsk(): boolean {
  return isTerminal(0) && isTerminal(2);
}

export async function askPassword(): Promise<string> {
  const { createInterface } = await import("node:readline/promises");
  process.stderr.write("This is for archives that you own or have permission to open.\nPassword: ");
  // Without an output, nothing is echoed.
  const reader = createInterface({ input: process.stdin, terminal: true });
  const ended = new Promise<string>((resolve) => reader.on("close", () => resolve("")));
  const password = await Promise.race([reader.question("").catch(() => ""), ended]);
  reader.close();
  process.stderr.write("\n");
  return password;
}
