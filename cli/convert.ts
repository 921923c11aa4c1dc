// Exports, and making the game's files of other programs' files.
import { mkdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { isatty } from "node:tty";
import type { ConvertOptions, Resource } from "../wasm/node/index.ts";
import { type Call, type Command, DONE, GAME_OPTIONS, oneOf, required, WrongCall } from "./command.ts";
import { lineOf, openOperand, statusOf } from "./reading.ts";
import { printLines, printText, warn, writeBytes } from "./terminal.ts";

const TEXTS = ["json", "xml", "csv", "txt", "nss"] as const;
const TARGETS = [...TEXTS, "png", "glb", "gff", "gda", "tlk", "dds"] as const;
const COLUMN_TYPES = ["int", "float", "string", "resource", "bool", "comment"] as const;

function optionsOf({ options }: Call, to: string): ConvertOptions {
  const { sheet, format, types } = options;
  if (format !== undefined && to !== "dds" && to !== "tlk") throw new WrongCall("--format goes with --to dds or tlk");
  return {
    sheet,
    withTypes: options["with-types"],
    types: types?.split(",").map((type) => oneOf(type.trim(), COLUMN_TYPES, "--types")),
    mipmaps: !options["no-mipmaps"],
    ...(format && to === "dds" && { pixels: oneOf(format, ["dxt1", "dxt5", "uncompressed"], "--format") }),
    ...(format && to === "tlk" && { version: oneOf(format.replace(/^v/i, ""), ["0.2", "0.5"], "--format") }),
  };
}

function isFolder(resource: Resource, output: string): boolean {
  if (statSync(output, { throwIfNoEntry: false })?.isDirectory() || /[\\/]$/.test(output)) return true;
  return !/\.gda$/i.test(output) && /\.xls[xm]?$/i.test(resource.info().name);
}

/** None is written unless all can be. */
async function writeTables(resource: Resource, folder: string, options: ConvertOptions) {
  const sheets = options.sheet === undefined ? resource.worksheets() : [options.sheet];
  const tables = sheets.map((sheet) => ({ sheet, ...resource.convert("gda", { ...options, sheet }) }));
  mkdirSync(folder, { recursive: true });
  for (const { sheet, name = "", notes = [] } of tables) {
    await resource.convertTo(join(folder, name), "gda", { ...options, sheet });
    printLines([`Wrote ${join(folder, name)}`]);
    for (const note of notes) warn(`${name}: ${note}`);
  }
  return DONE;
}

export const convert: Command = {
  usage: `FILE [ENTRY] --to ${TARGETS.join("|")} [-o OUT] [--with PATH]...`,
  does: "exports a resource, or makes a game file of JSON, a spreadsheet or a picture",
  operands: [1, 2],
  options: [
    "to",
    "output",
    "with",
    "sheet",
    "types",
    "with-types",
    "format",
    "no-mipmaps",
    "password",
    "names",
    "encoding",
    ...GAME_OPTIONS,
  ],
  async run(call) {
    const to = oneOf(required(call.options.to, "--to"), TARGETS, "--to");
    const output = call.options.output === "-" ? undefined : call.options.output;
    if (!output && isatty(1) && !TEXTS.some((text) => text === to))
      throw new WrongCall(`a ${to} file does not belong on a terminal: add -o OUT`);
    const options = optionsOf(call, to);
    const resource = await openOperand(call, call.operands);
    if (output && to === "gda" && isFolder(resource, output)) return writeTables(resource, output, options);
    const onNote = (note: string) => warn(`${resource.info().name}: ${note}`);
    const print = () => {
      if (to === "json" || to === "xml") {
        // A piece ends with a whole field.
        for (const piece of resource.exportChunks(to))
          isatty(1) ? printText(new TextDecoder().decode(piece)) : writeBytes(piece);
        return [];
      }
      const { bytes, missing, notes = [] } = resource.convert(to, options);
      isatty(1) ? printText(new TextDecoder().decode(bytes)) : writeBytes(bytes);
      notes.forEach(onNote);
      return missing;
    };
    const missing = output ? await resource.convertTo(output, to, { ...options, onNote }) : print();
    for (const part of missing) warn(`missing: ${part}. Add its folder or archive with --with`);
    const { name, diagnostics } = resource.info();
    for (const diagnostic of diagnostics) if (diagnostic.severity !== "note") warn(`${name}: ${lineOf(diagnostic)}`);
    return statusOf(diagnostics);
  },
};
