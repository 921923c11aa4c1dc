// Finds a name or a command as it is typed: for Ctrl+K, and wherever a resource has to be chosen.
import { useLayoutEffect, useState } from "preact/hooks";
import type { Scope, SourceRow } from "../../wasm/types.ts";
import { Dialog } from "../components/Dialog.tsx";
import { usePagedRows } from "../components/hooks.ts";
import { Icon, type IconName } from "../components/Icon.tsx";
import { counted, fileNameOf } from "../format.ts";
import { expectSearch, startSearch } from "../reports/search.ts";
import { dialogs, showDialog } from "../state/dialogs.ts";
import { engine } from "../state/engine.ts";
import { sources } from "../state/files.ts";
import { attempt } from "../state/notices.ts";
import { openResource } from "../state/place.ts";
import { commands } from "./commands.ts";

const SHOWN = 12;
const COMMANDS_AMONG_NAMES = 3;

interface Option {
  icon: IconName;
  label: string;
  hint?: string;
  /** Without either of these, the option searches inside the files. */
  scope?: Scope;
  run?(): unknown;
}

interface Props {
  title: string;
  placeholder: string;
  initial?: string;
  find(typed: string): Promise<{ count: number; rows: Option[] }>;
  close(chosen?: { option: Option; typed: string }): void;
}

function Palette({ title, placeholder, initial = "", find, close }: Props) {
  const [typed, setTyped] = useState(initial);
  const [active, setActive] = useState(0);
  const found = usePagedRows(async () => ({ ...(await find(typed)), typed }), [typed]).latest;
  const options = found?.rows ?? [];
  const choose = async (index: number) => {
    // Enter can be quicker than the answer.
    const option = (found?.typed === typed ? options : (await find(typed)).rows)[index];
    if (option) close({ option, typed });
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowDown: 1, ArrowUp: options.length - 1 }[event.key];
    if (event.key === "Enter") void choose(active);
    else if (step !== undefined) setActive((active + step) % Math.max(1, options.length));
    else return;
    event.preventDefault();
  };
  useLayoutEffect(() => document.getElementById(`palette-${active}`)?.scrollIntoView({ block: "nearest" }), [active]);
  return (
    <Dialog title={title} class="palette" close={close}>
      <input
        type="text"
        role="combobox"
        aria-label={placeholder}
        aria-expanded
        aria-controls="palette"
        aria-activedescendant={options.length > 0 ? `palette-${active}` : undefined}
        placeholder={placeholder}
        data-focus
        value={typed}
        onKeyDown={onKeyDown}
        onInput={(event) => {
          setTyped(event.currentTarget.value);
          setActive(0);
        }}
      />
      <div id="palette" role="listbox" aria-label="Names and commands" tabIndex={0}>
        {options.map(({ icon, label, hint }, index) => (
          <div
            key={index}
            id={`palette-${index}`}
            role="option"
            aria-selected={index === active}
            onClick={() => choose(index)}
          >
            <Icon name={icon} />
            <bdi>{label}</bdi>
            <bdi class="hint">{hint}</bdi>
          </div>
        ))}
      </div>
      <p class="hint" role="status">
        {found &&
          (typed.startsWith(">")
            ? counted(found.count, "command")
            : counted(found.count, "name matches", "names match"))}
      </p>
    </Dialog>
  );
}

async function findResources(typed: string) {
  const { count, rows } = await engine.findNames({ typed, most: SHOWN });
  return {
    count,
    rows: rows.map(
      (row): Option => ({ icon: "file", label: fileNameOf(row.name), hint: row.location, scope: row.address }),
    ),
  };
}

function ask(props: Omit<Props, "close">) {
  return showDialog<{ option: Option; typed: string }>((close) => <Palette {...props} close={close} />);
}

function findCommands(typed: string): Option[] {
  const words = typed.toLowerCase().split(" ");
  return commands()
    .filter(({ label }) => words.every((word) => label.toLowerCase().includes(word)))
    .map(({ label, keys = "", run }) => ({ icon: "caret", label, hint: keys, run }));
}

async function findAnything(typed: string) {
  if (typed.startsWith(">")) {
    const rows = findCommands(typed.slice(1).trim());
    return { count: rows.length, rows };
  }
  const { count, rows } = await findResources(typed);
  const wanted = typed.trim();
  if (wanted === "") return { count, rows };
  // With no such name, the search is the first choice.
  if (count === 0) expectSearch();
  const search: Option = { icon: "search", label: `Search inside everything for “${wanted}”` };
  return { count, rows: [...rows, search, ...findCommands(wanted).slice(0, COMMANDS_AMONG_NAMES)] };
}

/** What begins with ">" is a command. */
export async function showPalette(initial = sources.value.files > 0 ? "" : ">") {
  if (dialogs.value.length > 0) return;
  const placeholder = "A name, text to look for inside the files, or > and a command";
  const chosen = await ask({ title: "Search everything", placeholder, initial, find: findAnything });
  if (!chosen) return;
  const { scope, run } = chosen.option;
  // A command may open a dialog, which has to come after this one has given the focus back.
  if (run) setTimeout(() => attempt(run));
  else if (scope !== undefined) openResource(scope);
  else startSearch({ text: chosen.typed, field: "", type: "" });
}

/** One of `among`, or else any resource but `except`. */
export async function chooseResource(
  title: string,
  among: SourceRow[] | undefined,
  except: Scope,
): Promise<Scope | undefined> {
  const find = async (typed: string) => {
    if (!among)
      return findResources(typed).then(({ count, rows }) => ({
        count,
        rows: rows.filter(({ scope }) => scope !== except),
      }));
    const rows = among.filter(({ name }) => name.toLowerCase().includes(typed.trim().toLowerCase()));
    return {
      count: rows.length,
      rows: rows.slice(0, SHOWN).map(({ kind, name, scope }): Option => ({ icon: kind, label: name, scope })),
    };
  };
  return (await ask({ title, placeholder: "Type a name", find }))?.option.scope;
}
