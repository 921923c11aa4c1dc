// Rows of one height, of which only those in sight exist. Browsers cap an element's height at a few million pixels,
// which the hex view of a large file passes many times over, so beyond that the scroll bar is scaled.
import { type AriaRole, type ComponentChildren, Fragment } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { useSize } from "./hooks.ts";
import { useSeat } from "./seat.ts";

export const ROW_HEIGHT = 24;
const TALLEST = 8_000_000;
const OVERSCAN = 8;

/** Spread these onto the row's element. */
export interface RowProps {
  id: string;
  style: { top: string; height: string };
  "data-active"?: true;
}

interface Scrolled {
  top: number;
  sideways: number;
  active: number | undefined;
}

interface Props {
  role: AriaRole;
  label: string;
  count: number;
  row(index: number, props: RowProps): ComponentChildren;
  rowHeight?: number;
  class?: string;
  /** It stays at the top, and is one row high. */
  header?: ComponentChildren;
  /** The row with the keyboard's focus. It is scrolled into sight when it changes. */
  active?: number | undefined;
  /** An arrow, page, Home or End key has been pressed. */
  onMove?(index: number, event: KeyboardEvent, step: number): void;
  /** A right click on a row, or the menu key. */
  onMenu?(event: MouseEvent, index: number): void;
  /** It comes first, and can prevent the default. */
  onKeyDown?(event: KeyboardEvent): void;
  onRange?(first: number, end: number): void;
  /** A change of this scrolls back to the top. */
  resetKey?: unknown;
  multiselectable?: boolean;
}

export function VirtualList({ count, active, header, rowHeight = ROW_HEIGHT, ...props }: Props) {
  const id = useId();
  const element = useRef<HTMLDivElement>(null);
  const sight = Math.max(rowHeight, useSize(element).height - (header ? ROW_HEIGHT : 0));
  const total = count * rowHeight;
  const height = Math.min(total, TALLEST);
  const scale = total > height ? (total - sight) / (height - sight) : 1;
  // With a scaled bar, `top` is finer than the bar can show.
  const [{ bar, top }, setScroll] = useState({ bar: 0, top: 0 });

  const scrollTo = (wanted: number) => {
    if (!element.current) return;
    const bounded = Math.max(0, Math.min(wanted, total - sight));
    element.current.scrollTop = bounded / scale;
    setScroll({ bar: element.current.scrollTop, top: scale > 1 ? bounded : element.current.scrollTop });
  };
  useLayoutEffect(() => scrollTo(0), [props.resetKey]);
  // In a tab, it comes back as it was left, even if its active row is then out of sight.
  const { memory } = useSeat();
  const left = useRef(memory?.get(props.label) as Scrolled | undefined);
  const isFilled = count > 0 && sight > rowHeight;
  useLayoutEffect(() => {
    if (!isFilled || !left.current || !element.current) return;
    scrollTo(left.current.top);
    element.current.scrollLeft = left.current.sideways;
  }, [isFilled]);
  if (isFilled) memory?.set(props.label, { top, active, sideways: element.current?.scrollLeft ?? 0 });
  const isActiveThere = active !== undefined && active < count && sight > rowHeight;
  useLayoutEffect(() => {
    if (!isActiveThere) return;
    const wasLeftSo = left.current?.active === active;
    left.current = undefined;
    if (wasLeftSo) return;
    const above = top - active * rowHeight;
    const below = (active + 1) * rowHeight - (top + sight);
    if (Math.max(above, below) > 2 * rowHeight) scrollTo(active * rowHeight - sight / 3);
    else if (above > 0 || below > 0) scrollTo(above > 0 ? top - above : top + below);
  }, [active, isActiveThere]);

  const first = Math.max(0, Math.min(count, Math.floor(top / rowHeight)) - OVERSCAN);
  const end = Math.min(count, Math.ceil((top + sight) / rowHeight) + OVERSCAN);
  useLayoutEffect(() => props.onRange?.(first, end), [first, end]);

  const onKeyDown = (event: KeyboardEvent) => {
    if (event.target !== element.current) return;
    props.onKeyDown?.(event);
    const page = Math.max(1, Math.floor(sight / rowHeight) - 1);
    const steps: Record<string, number> = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: page,
      PageUp: -page,
      End: count,
      Home: -count,
    };
    const step = steps[event.key];
    if (step === undefined || event.defaultPrevented || event.altKey || !props.onMove || count === 0) return;
    event.preventDefault();
    props.onMove(Math.max(0, Math.min(count - 1, (active ?? -1) + step)), event, step);
  };

  const rows = Array.from({ length: Math.max(0, end - first) }, (_, offset) => {
    const index = first + offset;
    const style = { top: `${index * rowHeight - top + bar}px`, height: `${rowHeight}px` };
    const row = props.row(index, { id: `${id}-${index}`, style, ...(index === active && { "data-active": true }) });
    return row && <Fragment key={index}>{row}</Fragment>;
  });
  const isGrid = props.role === "grid" || props.role === "treegrid";
  const hasActiveRow = active !== undefined && Boolean(rows[active - first]);
  const aria: object = {
    role: props.role,
    "aria-label": props.label,
    "aria-rowcount": isGrid ? count + (header ? 1 : 0) : undefined,
    "aria-multiselectable": props.multiselectable,
    "aria-activedescendant": hasActiveRow ? `${id}-${active}` : undefined,
    tabIndex: 0,
    onKeyDown,
    onContextMenu(event: MouseEvent) {
      const target = event.target as Element;
      const row = target.closest(".virtual-rows > *");
      const index = row ? Number(row.id.slice(id.length + 1)) : active;
      if (index === undefined || !props.onMenu || target.closest("textarea, .header")) return;
      event.preventDefault();
      props.onMenu(event, index);
    },
  };
  return (
    <div
      {...aria}
      ref={element}
      class={`virtual ${props.class ?? ""}`}
      onScroll={({ currentTarget: { scrollTop } }) =>
        setScroll({ bar: scrollTop, top: scrollTop === bar ? top : scrollTop * scale })
      }
      onWheel={(event) => {
        // A notch of the wheel would otherwise skip thousands of rows.
        if (scale === 1 || event.ctrlKey || event.deltaY === 0) return;
        event.preventDefault();
        scrollTo(top + event.deltaY * (event.deltaMode === 0 ? 1 : rowHeight));
      }}
    >
      {header}
      <div class="virtual-rows" role={isGrid ? "rowgroup" : "none"} style={{ height: `${height}px` }}>
        {rows}
      </div>
    </div>
  );
}
