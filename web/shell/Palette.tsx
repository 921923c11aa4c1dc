// Finds a name as it is typed: for Ctrl+K, and wherever a resource has to be chosen.
import { useState } from "preact/hooks";
import type { Scope, SourceRow } from "../../wasm/types.ts";
import { Dialog } from "../components/Dialog.tsx";
import { usePagedRows } from "../components/hooks.ts";
import { Icon, type IconName } from "../components/Icon.tsx";
import { counted, fileNameOf } from "../format.ts";
import { startSearch } from "../reports/search.ts";
import { dialogs, showDialog } from "../state/dialogs.ts";
import { engine } from "../state/engine.ts";
import { openResource } from "../state/place.ts";

const SHOWN = 12;

interface Option {
  icon: IconName;
  label: string;
  hint?: string;
  /** Without it, the option searches inside the files. */
  scope?: Scope;
}

interface Props {
  title: string;
  placeholder: string;
  find(typed: string): Promise<{ count: number; rows: Option[] }>;
  close(chosen?: { option: Option; typed: string }): void;
}

function Palette({ title, placeholder, find, close }: Props) {
  const [typed, setTyped] = useState("");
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
      <div id="palette" role="listbox" aria-label="Names">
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
        {found && counted(found.count, "name matches", "names match")}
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

export async function showPalette() {
  if (dialogs.value.length > 0) return;
  const find = async (typed: string) => {
    const { count, rows } = await findResources(typed);
    return {
      count,
      rows: typed.trim()
        ? [...rows, { icon: "search" as const, label: `Search inside everything for “${typed.trim()}”` }]
        : rows,
    };
  };
  const chosen = await ask({
    title: "Search everything",
    placeholder: "A name, or text to look for inside the files",
    find,
  });
  if (chosen?.option.scope !== undefined) openResource(chosen.option.scope);
  else if (chosen) startSearch({ text: chosen.typed, field: "", type: "" });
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
