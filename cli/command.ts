// What a command is, and the options that there are.
import type { Control, OpenOptions } from "../wasm/node/api.ts";

export const OPTIONS = {
  output: { type: "string", short: "o", value: "OUT", help: "where to write" },
  to: { type: "string", value: "KIND", help: "json, xml, csv, txt, nss, png, glb, gff, gda, tlk or dds" },
  sheet: { type: "string", value: "NAME", help: "one worksheet of a workbook" },
  types: { type: "string", value: "LIST", help: "of a sheet's columns, such as int,string,float" },
  "with-types": { type: "boolean", help: "a second row of types in a CSV" },
  "no-mipmaps": { type: "boolean", help: "for an icon" },
  uid: { type: "string", value: "UID", help: "of a DAZIP's add-in" },
  title: { type: "string", value: "TEXT", help: "its title, or a save's name on the load screen" },
  description: { type: "string", value: "TEXT", help: "its description" },
  author: { type: "string", value: "TEXT", help: "its author" },
  "mod-version": { type: "string", value: "TEXT", help: "its version" },
  priority: { type: "string", value: "N", help: "its priority: the lower wins" },
  money: { type: "string", value: "COPPER", help: 'the party\'s money; also as "3g 69s"' },
  stat: { type: "string", multiple: true, value: "NAME=N", help: "a stat by name or id, as in strength=30" },
  give: { type: "string", multiple: true, value: "FILE", help: "an item (.uti) for the backpack" },
  learn: { type: "string", multiple: true, value: "ID", help: "a talent, spell or skill" },
  forget: { type: "string", multiple: true, value: "ID", help: "the reverse" },
  approval: { type: "string", value: "N", help: "a companion's, from -100 to 100" },
  "drop-addin": { type: "string", multiple: true, value: "UID", help: "takes an add-in off the save's list" },
  face: { type: "string", value: "FILE", help: "a face (.mor) for the hero" },
  member: { type: "string", multiple: true, value: "NAME", help: "whom the changes are for; the default is the hero" },
  pick: { type: "string", multiple: true, value: "OPTION", help: "one of a download's options" },
  remove: { type: "boolean", help: "the operand is an installed mod's name or UID" },
  base: { type: "string", value: "FILE", help: "the file that the inputs were made from" },
  prefer: { type: "string", value: "N", help: "the input that wins the conflicts, from 1" },
  "add-unlisted": { type: "boolean", help: "hairs, heads and tints that are in no list join the character creator" },
  with: { type: "string", multiple: true, value: "PATH", help: "another place where references are looked up" },
  force: { type: "boolean", help: "replace files that exist" },
  format: { type: "string", value: "FORMAT", help: "ERF: 2.0, 2.2, 3.0; DDS: dxt1, dxt5, uncompressed; TLK: 0.2, 0.5" },
  compress: { type: "boolean", help: "deflate the entries (2.2 and 3.0)" },
  field: { type: "string", value: "NAME", help: "only in fields or columns whose name has this in it" },
  type: { type: "string", value: "TYPE", help: "only in values of this type, such as string, int or float" },
  names: { type: "string", value: "FILE", help: "a list of names, one a line, for nameless Dragon Age II entries" },
  encoding: { type: "string", value: "NAME", help: "the code page of 8-bit text, such as windows-1251" },
  campaign: { type: "string", value: "UID", help: 'the campaign that is played; the default is "Single Player"' },
  language: { type: "string", value: "xx-yy", help: "the game's language; the default is en-us" },
  port: { type: "string", value: "N", help: "the port to listen on (0 for any free one)" },
  json: { type: "boolean", help: "print JSON" },
  password: { type: "string", value: "P", help: "of an encrypted archive; also ERFSCOPE_PASSWORD, or a prompt" },
  help: { type: "boolean", short: "h", help: "show help" },
  version: { type: "boolean", short: "V", help: "show the version" },
} as const;

export type OptionName = keyof typeof OPTIONS;
/** Of every command that asks what the game would load. */
export const GAME_OPTIONS: OptionName[] = ["campaign", "language"];

type ValueOf<Option> = Option extends { multiple: true }
  ? string[]
  : Option extends { type: "boolean" }
    ? boolean
    : string;
export type Options = { [Name in OptionName]?: ValueOf<(typeof OPTIONS)[Name]> };

export interface Call {
  operands: string[];
  options: Options;
  /** For `open` and its like. */
  opening: OpenOptions;
  /** Runs long work with progress, and lets it clear up after Ctrl+C. */
  controlled<T>(label: string, work: (control: Control) => Promise<T>): Promise<T>;
}

export const DONE = 0;
/** Bad input, or something found. */
export const FOUND = 1;
export const WRONG_CALL = 2;

export interface Command {
  usage: string;
  does: string;
  /** The fewest and the most. */
  operands: [number, number];
  /** From this operand on, all are paths, which may have wildcards. */
  pathsFrom?: number;
  options: OptionName[];
  /** It gives the exit status. */
  run(call: Call): Promise<number>;
}

export class WrongCall extends Error {}

export function required<T>(value: T | undefined, what: string): T {
  if (value === undefined || value === "") throw new WrongCall(`${what} is needed`);
  return value;
}

export function oneOf<const T extends string>(value: string, allowed: readonly T[], what: string): T {
  const found = allowed.find((candidate) => candidate === value.toLowerCase());
  if (!found) throw new WrongCall(`${what} takes ${allowed.join(", ")}, not "${value}"`);
  return found;
}
