// What lies behind the paths that a caller gives. This needs no engine, so it is done while that is compiled.
import { readFileSync } from "node:fs";
import { resolve, sep } from "node:path";
import type { FileToOpen } from "../engine.ts";
import type { Input } from "./api.ts";
import { filesIn, identityOf, ioError, statOf } from "./disk.ts";

/** A path, or the bytes themselves. */
export type Content = string | Uint8Array;
export type FoundFile = Omit<FileToOpen<Content>, "id">;

export interface FoundInput {
  /** Without one, the input is its only file. */
  folder?: { name: string; path: string };
  files: FoundFile[];
  identities: string[];
  /** What could not be looked at in the folder. */
  unreadable: string[];
}

function oneFile(path: string, size: number, content: Content, identities: string[]): FoundInput {
  return { files: [{ path, size, treatment: "by-content", content }], identities, unreadable: [] };
}

function wholeFolder(path: string, name: string): FoundInput {
  const unreadable: string[] = [];
  const found = filesIn(path, (error) => unreadable.push(error.message));
  return {
    folder: { name, path: resolve(path) },
    files: found.map((file) => ({
      path: `${name}/${file.relative}`,
      size: Number(file.stats.size),
      treatment: "by-extension",
      content: file.path,
    })),
    identities: found.map((file) => identityOf(file.stats)),
    unreadable,
  };
}

export function findInput(input: Input): FoundInput {
  if (typeof input !== "string") return oneFile(input.name, input.bytes.length, input.bytes, []);
  const name = input
    .split(sep)
    .join("/")
    .replace(/(?<=.)\/+$/, "");
  const stats = statOf(input);
  if (stats.isDirectory()) return wholeFolder(input, name);
  if (stats.isFile()) return oneFile(name, Number(stats.size), input, [identityOf(stats)]);
  try {
    // A pipe cannot be read by position.
    const bytes = readFileSync(input);
    return oneFile(name, bytes.length, bytes, [identityOf(stats)]);
  } catch (error) {
    throw ioError(input, error);
  }
}
