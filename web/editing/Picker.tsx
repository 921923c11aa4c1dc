// The list below an input that offers rows, strings or files by name.
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Choices } from "../../wasm/types.ts";
import { grouped } from "../format.ts";

interface Props {
  id: string;
  anchor: HTMLElement | null;
  choices: Choices;
  active: number | undefined;
  onPick(value: string): void;
}

export function Picker({ id, anchor, choices: { first, count }, active, onPick }: Props) {
  const list = useRef<HTMLDivElement>(null);
  // In the top layer, because its row is cut off at its edges.
  useLayoutEffect(() => {
    const box = anchor?.getBoundingClientRect();
    if (!box || !list.current) return;
    const left = `${Math.max(0, Math.min(box.left, innerWidth - 370))}px`;
    const fitsBelow = box.bottom + 270 < innerHeight;
    list.current.style.inset = fitsBelow
      ? `${box.bottom}px auto auto ${left}`
      : `auto auto ${innerHeight - box.top}px ${left}`;
    list.current.togglePopover(true);
  }, [anchor]);
  useLayoutEffect(
    () => list.current?.querySelector("[aria-selected=true]")?.scrollIntoView({ block: "nearest" }),
    [active],
  );
  return (
    <div
      ref={list}
      id={id}
      class="picker"
      popover="manual"
      role="listbox"
      aria-label="Choices"
      tabIndex={0}
      onMouseDown={(event) => event.preventDefault()}
      onPointerDown={(event) => event.stopPropagation()}
    >
      {first.map(({ value, name, note }, index) => (
        <div
          key={value}
          id={`${id}-${index}`}
          role="option"
          tabIndex={-1}
          aria-selected={index === active}
          onClick={(event) => {
            event.stopPropagation();
            onPick(value);
          }}
        >
          <bdi>{name || value}</bdi> <span class="hint">{[note, name && value].filter(Boolean).join(" · ")}</span>
        </div>
      ))}
      {count > first.length && (
        <div role="option" tabIndex={-1} aria-disabled aria-selected={false} class="hint">
          Type to find one of {grouped(count - first.length)} more
        </div>
      )}
    </div>
  );
}
