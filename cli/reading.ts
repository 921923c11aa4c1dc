// The commands that read one file.
import { isatty } from "node:tty";
import { type Diagnostic, open, type Resource } from "../wasm/node/index.ts";
import { type Call, type Command, DONE, FOUND, GAME_OPTIONS, oneOf, required, WrongCall } from "./command.ts";
import { printJson, printLines, printText, warn, writeBytes } from "./terminal.ts";

export async function openOperand({ opening }: Call, [file = "", entry]: string[]): Promise<Resource> {
  const resource = await open(file, opening);
  return entry === undefined ? resource : resource.entry(entry);
}

function lineOf({ severity, message, line }: Diagnostic): string {
  return `${severity}: ${line && !message.includes(`line ${line}`) ? `line ${line}: ` : ""}${message}`;
}

function statusOf(diagnostics: Diagnostic[]): number {
  return diagnostics.some(({ severity }) => severity === "error") ? FOUND : DONE;
}

export const info: Command = {
  usage: "FILE [ENTRY]",
  does: "shows the format, its version and the headline counts",
  operands: [1, 2],
  options: ["json", "password", "with", "encoding", ...GAME_OPTIONS],
  async run(call) {
    const found = (await openOperand(call, call.operands)).info();
    const { facts, diagnostics, ...head } = found;
    if (call.options.json) {
      printJson({ ...facts, ...found });
    } else {
      printLines(Object.entries({ ...head, ...facts }).map(([label, value]) => `${label}: ${value}`));
      for (const diagnostic of diagnostics) warn(`${found.name}: ${lineOf(diagnostic)}`);
    }
    return statusOf(diagnostics);
  },
};

export const cat: Command = {
  usage: "ARCHIVE ENTRY",
  does: "prints an entry's bytes",
  operands: [2, 2],
  options: ["password", "names"],
  async run(call) {
    const decoder = isatty(1) ? new TextDecoder() : undefined;
    for (const chunk of (await openOperand(call, call.operands)).chunks()) {
      decoder ? printText(decoder.decode(chunk, { stream: true })) : writeBytes(chunk);
    }
    return DONE;
  },
};

export const get: Command = {
  usage: "FILE [ENTRY] FIELD",
  does: "prints one value. FIELD is names, GFF4 ids or list indices joined by /",
  operands: [2, 3],
  options: ["json", "password", "with", "encoding", ...GAME_OPTIONS],
  async run(call) {
    const path = call.operands.at(-1) ?? "";
    const resource = await openOperand(call, call.operands.slice(0, -1));
    const field = resource.get(path);
    const text = field.value || (field.talk ?? field.talkId?.toString() ?? field.value);
    if (call.options.json) printJson(field);
    else if (text === undefined && field.children > 0 && !/string$/.test(field.type)) printText(resource.getJson(path));
    else printText(`${text ?? ""}\n`);
    return DONE;
  },
};

export const convert: Command = {
  usage: "FILE [ENTRY] --to json|xml|csv|txt|png|glb [-o OUT] [--with PATH]...",
  does: "exports a resource",
  operands: [1, 2],
  options: ["to", "output", "with", "password", "names", "encoding", ...GAME_OPTIONS],
  async run(call) {
    const to = oneOf(required(call.options.to, "--to"), ["json", "xml", "csv", "txt", "png", "glb"], "--to");
    const output = call.options.output === "-" ? undefined : call.options.output;
    if (!output && isatty(1) && (to === "png" || to === "glb"))
      throw new WrongCall(`a ${to} file does not belong on a terminal: add -o OUT`);
    const resource = await openOperand(call, call.operands);
    const print = () => {
      const { bytes, missing } = resource.convert(to);
      isatty(1) ? printText(new TextDecoder().decode(bytes)) : writeBytes(bytes);
      return missing;
    };
    const missing = output ? await resource.convertTo(output, to) : print();
    for (const part of missing) warn(`missing: ${part}. Add its folder or archive with --with`);
    const { name, diagnostics } = resource.info();
    for (const diagnostic of diagnostics) if (diagnostic.severity !== "note") warn(`${name}: ${lineOf(diagnostic)}`);
    return statusOf(diagnostics);
  },
};
