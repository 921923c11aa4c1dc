import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { attempt } from "../state/notices.ts";
import { Icon, type IconName } from "./Icon.tsx";

export interface MenuItem {
  label: string;
  run(): unknown;
  /** Those that do the same. */
  keys?: string;
  /** It begins a new group. */
  apart?: boolean;
}

/** Whatever is false is left out. */
export type MenuItems = (MenuItem | false | undefined)[];

const presentOf = (items: MenuItems) => items.filter((item): item is MenuItem => Boolean(item));

interface PopupProps {
  items: MenuItem[];
  /** It gets the focus back. */
  anchor: HTMLElement;
  /** What the menu opens below, if not the anchor. */
  place?: DOMRect;
  close(): void;
}

interface Props {
  label: string;
  icon?: IconName;
  /** Shows the icon alone. */
  compact?: boolean;
  items: MenuItems;
}

function Popup({ items, anchor, place, close }: PopupProps) {
  const element = useRef<HTMLDivElement>(null);
  const buttons = () => [...(element.current?.querySelectorAll("button") ?? [])];
  useLayoutEffect(() => {
    const menu = element.current as HTMLDivElement;
    const { left, bottom, top } = place ?? anchor.getBoundingClientRect();
    const fitsBelow = bottom + menu.offsetHeight + 8 < innerHeight;
    menu.style.left = `${Math.max(4, Math.min(left, innerWidth - menu.offsetWidth - 4))}px`;
    menu.style.top = `${Math.max(4, fitsBelow ? bottom + 2 : top - menu.offsetHeight - 2)}px`;
    buttons()[0]?.focus();
  }, [anchor, place]);

  const leave = () => {
    anchor.focus();
    close();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const at = buttons().indexOf(document.activeElement as HTMLButtonElement);
    const target = { ArrowDown: (at + 1) % items.length, ArrowUp: at - 1, Home: 0, End: -1 }[event.key];
    if (target !== undefined) buttons().at(target)?.focus();
    else if (event.key === "Escape") leave();
    else return;
    event.preventDefault();
  };
  const onFocusOut = ({ relatedTarget }: FocusEvent) => {
    if ((place || relatedTarget !== anchor) && !element.current?.contains(relatedTarget as Node | null)) close();
  };
  return (
    <div ref={element} class="menu" role="menu" onKeyDown={onKeyDown} onFocusOut={onFocusOut}>
      {items.map(({ label, run, apart, keys }, index) => (
        <button
          key={index}
          type="button"
          role="menuitem"
          tabIndex={-1}
          class={apart ? "apart" : undefined}
          onClick={() => {
            leave();
            attempt(run);
          }}
        >
          {label}
          {keys && <kbd>{keys}</kbd>}
        </button>
      ))}
    </div>
  );
}

export function Menu({ label, icon, compact, items }: Props) {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const present = presentOf(items);
  return (
    <>
      <button
        type="button"
        class={compact ? "quiet square" : undefined}
        title={compact ? label : undefined}
        aria-label={compact ? label : undefined}
        aria-haspopup="menu"
        aria-expanded={anchor !== undefined}
        disabled={present.length === 0}
        onClick={(event) => setAnchor(anchor ? undefined : event.currentTarget)}
      >
        {icon && <Icon name={icon} />}
        {!compact && <span class={icon && "wide-only"}>{label}</span>}
        {!compact && <Icon name="down" />}
      </button>
      {anchor && <Popup items={present} anchor={anchor} close={() => setAnchor(undefined)} />}
    </>
  );
}

const context = signal<Omit<PopupProps, "close"> | undefined>(undefined);

/** At the pointer, or below the selected row where a key has asked for it. */
export function showContextMenu(event: MouseEvent, items: MenuItems) {
  event.preventDefault();
  const target = event.target as HTMLElement;
  const row = target.querySelector("[data-cursor]") ?? target.querySelector("[data-active]");
  const place = row?.getBoundingClientRect() ?? new DOMRect(event.clientX, event.clientY);
  const anchor = target.closest<HTMLElement>(".virtual, [role=tab]") ?? (document.activeElement as HTMLElement);
  context.value = { items: presentOf(items), anchor, place };
}

export function ContextMenu() {
  const close = () => {
    context.value = undefined;
  };
  return context.value ? <Popup {...context.value} close={close} /> : null;
}
