import { useState } from "preact/hooks";
import { Dialog } from "../components/Dialog.tsx";
import { usePagedRows } from "../components/hooks.ts";
import { Icon } from "../components/Icon.tsx";
import { counted, fileNameOf } from "../format.ts";
import { dialogs, showDialog } from "../state/dialogs.ts";
import { engine } from "../state/engine.ts";
import { openResource } from "../state/place.ts";

const SHOWN = 12;

function Palette({ close }: { close(): void }) {
  const [typed, setTyped] = useState("");
  const [active, setActive] = useState(0);
  const found = usePagedRows(() => engine.findNames(typed, SHOWN), [typed]).latest;
  const options = (found?.rows ?? []).map((row) => ({
    icon: "file" as const,
    label: fileNameOf(row.name),
    hint: row.location,
    run: () => openResource(row.address),
  }));
  const choose = (index: number) => {
    close();
    options[index]?.run();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "Enter") choose(active);
    else if (event.key === "ArrowDown" || event.key === "ArrowUp")
      setActive((active + (event.key === "ArrowUp" ? options.length - 1 : 1)) % Math.max(1, options.length));
    else return;
    event.preventDefault();
  };
  return (
    <Dialog title="Search everything" class="palette" close={close}>
      <input
        type="text"
        role="combobox"
        aria-label="A name, or text to look for"
        aria-expanded
        aria-controls="palette"
        aria-activedescendant={options.length > 0 ? `palette-${active}` : undefined}
        placeholder="A name, or text to look for inside the files"
        data-focus
        value={typed}
        onKeyDown={onKeyDown}
        onInput={(event) => {
          setTyped(event.currentTarget.value);
          setActive(0);
        }}
      />
      <div id="palette" role="listbox" aria-label="Matches">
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

export function showPalette() {
  if (dialogs.value.length === 0) void showDialog((close) => <Palette close={close} />);
}
