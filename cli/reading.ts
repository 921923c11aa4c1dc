// The commands that read one file.
import { isatty } from "node:tty";
import { type Diagnostic, open, type Resource } from "../wasm/node/index.ts";
import { type Call, type Command, DONE, FOUND, GAME_OPTIONS } from "./command.ts";
import { printJson, printLines, printText, warn, writeBytes } from "./terminal.ts";

export async function openOperand({ opening }: Call, [file = "", entry]: string[]): Promise<Resource> {
  const resource = await open(file, opening);
  return entry === undefined ? resource : resource.entry(entry);
}

export function lineOf({ severity, message, line }: Diagnostic): string {
  return `${severity}: ${line && !message.includes(`line ${line}`) ? `line ${line}: ` : ""}${message}`;
}

export function statusOf(diagnostics: Diagnostic[]): number {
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
