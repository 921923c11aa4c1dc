// The command line: it parses arguments and prints. The work is done by the JavaScript API.
import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { ErfscopeError, hasKind, messageOf } from "../wasm/error.ts";
import { breakCallsOnInterrupt, isBrokenCall } from "../wasm/node/interruption.ts";
import { savegame, show } from "./cards.ts";
import {
  type Call,
  type Command,
  DONE,
  FOUND,
  OPTIONS,
  type OptionName,
  type Options,
  WRONG_CALL,
  WrongCall,
} from "./command.ts";
import { convert } from "./convert.ts";
import { check, conflicts, table, which } from "./game.ts";
import { merge, preview, renumber, repair } from "./mods.ts";
import { cat, get, info } from "./reading.ts";
import { diff, ls, refs, search } from "./reports.ts";
import { serve } from "./serve.ts";
import { askPassword, canAsk, PipeClosed, printLines, warn, withProgress } from "./terminal.ts";
import { withWildcardsExpanded } from "./wildcards.ts";
import { edit, extract, pack, set } from "./writing.ts";

const COMMANDS = new Map(
  Object.entries<Command>({
    serve,
    ls,
    info,
    cat,
    extract,
    convert,
    show,
    get,
    set,
    edit,
    search,
    refs,
    which,
    table,
    conflicts,
    check,
    diff,
    pack,
    savegame,
    preview,
    merge,
    renumber,
    repair,
  }),
);
const INTERRUPTED = 130;

function optionLines(names: readonly OptionName[]): string[] {
  return names.map((name) => {
    const option: { short?: string; value?: string; help: string } = OPTIONS[name];
    return `  ${`${option.short ? `-${option.short}, ` : ""}--${name} ${option.value ?? ""}`.padEnd(20)}${option.help}`;
  });
}

function helpLines(name: string | undefined): string[] {
  const command = COMMANDS.get(name ?? "");
  if (command)
    return [`Usage: erfscope ${name} ${command.usage}`, "", `It ${command.does}.`, "", ...optionLines(command.options)];
  return [
    "Erfscope looks inside Dragon Age game and mod files. It never changes them.",
    "",
    "Usage: erfscope COMMAND ...",
    "",
    ...[...COMMANDS].flatMap(([key, { usage, does }]) => [`  ${key} ${usage}`, `      ${does}`]),
    "",
    ...optionLines(["json", "password", "encoding", "campaign", "language", "help", "version"]),
    "",
    "Exit status: 0 done; 1 bad input, or something found by check, conflicts, diff, preview or merge; 2 wrong call.",
  ];
}

/** A negative number is a value, not an option. */
function parse(args: string[]): { positionals: string[]; values: Options } {
  const GUARD = "\0";
  const unguard = <T>(value: T) => (typeof value === "string" ? value.replace(GUARD, "") : value);
  try {
    const guarded = args.map((arg) => (/^-(\.?\d|Infinity)/.test(arg) ? GUARD + arg : arg));
    const { positionals, values } = parseArgs({ args: guarded, options: OPTIONS, allowPositionals: true });
    const entries = Object.entries(values).map(([name, value]) => [
      name,
      Array.isArray(value) ? value.map(unguard) : unguard(value),
    ]);
    return { positionals: positionals.map(unguard), values: Object.fromEntries(entries) };
  } catch (error) {
    throw new WrongCall(messageOf(error).replace(/\. .*/s, ""));
  }
}

function checkedCommand(name: string, operands: string[], options: Options): Command {
  const command = COMMANDS.get(name);
  if (!command) throw new WrongCall(`there is no command "${name}"`);
  const [fewest, most] = command.operands;
  if (operands.length < fewest || operands.length > most)
    throw new WrongCall(`usage: erfscope ${name} ${command.usage}`);
  const stray = Object.keys(options).find((option) => !command.options.includes(option as OptionName));
  if (stray) throw new WrongCall(`${name} has no option --${stray}`);
  return command;
}

const interruption = new AbortController();

const controlled: Call["controlled"] = async (label, work) => {
  const interrupt = () => interruption.abort();
  process.once("SIGINT", interrupt).once("SIGTERM", interrupt);
  try {
    return await withProgress(label, (onProgress) => work({ signal: interruption.signal, onProgress }));
  } finally {
    process.off("SIGINT", interrupt).off("SIGTERM", interrupt);
  }
};

async function run(args: string[]): Promise<number> {
  const { positionals, values: options } = parse(args);
  const [name = "serve", ...typed] = positionals;
  const firstPath = COMMANDS.get(name)?.pathsFrom ?? typed.length;
  const operands = [...typed.slice(0, firstPath), ...withWildcardsExpanded(typed.slice(firstPath))];
  if (options.version || options.help || name === "help") {
    const version = () =>
      (JSON.parse(readFileSync(new URL("../package.json", import.meta.url), "utf8")) as { version: string }).version;
    printLines(options.version ? [version()] : helpLines(name === "help" ? operands[0] : positionals[0]));
    return DONE;
  }
  const command = checkedCommand(name, operands, options);
  const runWith = (password: string | undefined) =>
    command.run({
      operands,
      options,
      opening: {
        password,
        with: options.with && withWildcardsExpanded(options.with),
        names: options.names,
        encoding: options.encoding,
        campaign: options.campaign,
        language: options.language,
      },
      controlled,
    });
  return runWith(options.password ?? process.env.ERFSCOPE_PASSWORD).catch(async (error: unknown) => {
    if (!hasKind(error, "needs-password")) throw error;
    const password = canAsk() && (await askPassword());
    if (password) return runWith(password);
    throw new ErfscopeError({
      kind: "needs-password",
      message: `${messageOf(error)}. Give it with --password or ERFSCOPE_PASSWORD`,
    });
  });
}

function statusAfter(error: unknown): number {
  // Whoever closed the pipe has all that they wanted.
  if (error instanceof PipeClosed) return DONE;
  if (interruption.signal.aborted || isBrokenCall(error)) {
    warn("interrupted. No file was left half written");
    return INTERRUPTED;
  }
  if (error instanceof WrongCall) {
    warn(`${error.message}. See erfscope --help`);
    return WRONG_CALL;
  }
  warn(
    error instanceof WebAssembly.RuntimeError
      ? `stopped, perhaps for lack of memory (${error.message})`
      : messageOf(error),
  );
  return FOUND;
}

breakCallsOnInterrupt();
process.stderr.on("error", () => undefined);
// Once all is written, there is no need to wait while Node.js frees its memory piece by piece.
process.once("beforeExit", () => process.exit());
// A command that ends without an answer has not done its work.
process.exitCode = FOUND;
void run(process.argv.slice(2))
  .catch(statusAfter)
  .then((status) => {
    process.exitCode = status;
  });
