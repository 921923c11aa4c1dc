// The commands that make new files.
import { counted } from "../wasm/counts.ts";
import { open, pack as packFolder } from "../wasm/node/index.ts";
import { expectBulkWork } from "../wasm/node/spare-threads.ts";
import { type Command, DONE, FOUND, oneOf, required, WrongCall } from "./command.ts";
import { printJson, printLines, warn } from "./terminal.ts";

export const extract: Command = {
  usage: "ARCHIVE [GLOB...] -o DIR [--force]",
  does: "extracts entries, and replaces files only with --force",
  operands: [1, Number.POSITIVE_INFINITY],
  options: ["output", "force", "json", "password", "names"],
  async run({ operands: [archive = "", ...patterns], options, opening, controlled }) {
    const folder = required(options.output, "-o DIR");
    if (patterns.length === 0) expectBulkWork();
    const resource = await open(archive, opening);
    const result = await controlled("Extracting", (control) =>
      resource.extract(folder, { ...control, patterns, force: options.force }),
    );
    for (const renamed of result.renamed) warn(`wrote ${renamed}`);
    for (const failure of result.failures) warn(failure);
    options.json ? printJson(result) : printLines([`Extracted ${counted(result.files, "file")} to ${folder}`]);
    return result.failures.length > 0 ? FOUND : DONE;
  },
};

export const set: Command = {
  usage: "FILE [ENTRY] FIELD VALUE -o OUT",
  does: "writes a copy with one value changed; with ENTRY, a copy of the whole archive",
  operands: [3, 4],
  options: ["output", "password", "encoding"],
  async run({ operands, options, opening, controlled }) {
    const output = required(options.output, "-o OUT");
    const [file = "", entry] = operands.slice(0, -2);
    const [path = "", value = ""] = operands.slice(-2);
    const whole = await open(file, opening);
    (entry === undefined ? whole : whole.entry(entry)).set(path, value);
    await controlled("Writing", (control) => whole.save(output, control));
    return DONE;
  },
};

export const edit: Command = {
  usage: "FILE [ENTRY] PATCH -o OUT",
  does: "writes a copy with a JSON Patch applied to its fields, or to an archive's entries",
  operands: [2, 3],
  options: ["output", "password", "names", "encoding"],
  async run({ operands, options, opening, controlled }) {
    const output = required(options.output, "-o OUT");
    const [file = "", entry] = operands.slice(0, -1);
    const whole = await open(file, opening);
    (entry === undefined ? whole : whole.entry(entry)).edit(operands.at(-1) ?? "");
    await controlled("Writing", (control) => whole.save(output, control));
    return DONE;
  },
};

const ADD_IN_OPTIONS = ["uid", "title", "description", "author", "mod-version", "campaign", "priority"] as const;

export const pack: Command = {
  usage: "DIR -o OUT [--format 2.0|2.2|3.0] [--compress] [--password P]",
  does: "writes a folder's files into an ERF, or an add-in's into a DAZIP if OUT ends in .dazip",
  operands: [1, 1],
  options: ["output", "format", "compress", "password", "json", ...ADD_IN_OPTIONS],
  async run({ operands: [folder = ""], options, opening, controlled }) {
    const output = required(options.output, "-o OUT");
    const format =
      options.format === undefined
        ? undefined
        : oneOf(options.format.replace(/^v/i, ""), ["2.0", "2.2", "3.0"], "--format");
    const stray = ADD_IN_OPTIONS.find((name) => options[name] !== undefined);
    if (stray && !/\.dazip$/i.test(output)) throw new WrongCall(`--${stray} is for a DAZIP, whose name ends in .dazip`);
    const addIn = { ...options, version: options["mod-version"] };
    if (format === "2.0" && options.compress)
      throw new WrongCall("ERF V2.0 has no compression: use --format 2.2 or 3.0");
    if (options.password !== undefined && (format ?? "2.2") !== "2.2")
      throw new WrongCall("only --format 2.2 is written with a password");
    // A password that is in the environment for reading does not encrypt an archive unasked.
    const password = options.password === undefined && format !== "2.2" ? undefined : opening.password;
    const result = await controlled("Packing", (control) =>
      packFolder(folder, output, { ...control, format, compress: options.compress, password, addIn }),
    );
    if (password) warn("the archive is encrypted with the game's own cipher, which is weak protection");
    options.json ? printJson(result) : printLines([`Packed ${counted(result.files, "file")} into ${output}`]);
    return DONE;
  },
};
