// A table that is virtual in both directions, with a fixed header and first column.
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { CellPlace, TableCell, TableColumn } from "../../../wasm/types.ts";
import { type PagedRows, useSize } from "../../components/hooks.ts";
import { useKept } from "../../components/seat.ts";
import { ValueText } from "../../components/ValueText.tsx";
import { type RowProps, VirtualList } from "../../components/VirtualList.tsx";
import { GridHeader, type Sort } from "./GridHeader.tsx";
import {
  cellWidth,
  columnsInSight,
  edgesOf,
  headingWidth,
  isIn,
  rangeOf,
  type Selection,
  scrolledToShow,
} from "./geometry.ts";
import "./table.css";
import { Icon } from "../../components/Icon.tsx";

const SCROLL_BAR = 17;

interface Props {
  label: string;
  columns: TableColumn[];
  rows: PagedRows<TableCell[], unknown>;
  sort: Sort | undefined;
  /** A change of this scrolls back to the top. */
  resetKey: unknown;
  selection: Selection | undefined;
  onSelect(selection: Selection): void;
  onSort(column: number): void;
  /** Enter, F2 or a double click. Only Enter leaves the choice to the cell. */
  onActivate(wantsEdit: boolean): void;
  onCopy(): void;
  /** Any other key. */
  onKey(event: KeyboardEvent): void;
  onPaste(text: string): void;
  /** The selection has moved to the pointer by then. */
  onMenu(event: MouseEvent): void;
  /** It lies over a cell that is being edited. */
  inputAt(row: number, column: number): ComponentChildren;
}

export function CellText({ cell }: { cell: TableCell }) {
  return (
    <>
      {cell.edited && <Icon name="edit" label="changed" />}
      <ValueText {...cell} />
      {cell.note && <bdi class="hint">{cell.note}</bdi>}
    </>
  );
}

function placeOf({ target }: Event): CellPlace | undefined {
  const cell = (target as Element).closest("[role=gridcell]");
  if (!cell) return undefined;
  return {
    row: Number(cell.parentElement?.getAttribute("aria-rowindex")) - 2,
    column: Number(cell.getAttribute("aria-colindex")) - 1,
  };
}

export function Grid({ columns, rows, selection, onSelect, ...props }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const room = useSize(frame).width - SCROLL_BAR;
  const [scrolled, setScrolled] = useState(0);
  const [dragged, setDragged] = useKept<Record<number, number>>("table columns", {});
  const [[top, end], setSight] = useState([0, 0]);
  const fitted = useMemo(() => columns.map(headingWidth), [columns.map(({ name }) => name).join()]);
  for (const column of columnsInSight(edgesOf(fitted, dragged, room), scrolled, room)) {
    for (let row = top; row < end; row++)
      fitted[column] = Math.max(fitted[column] ?? 0, cellWidth(rows.at(row)?.[column]));
  }
  const edges = edgesOf(fitted, dragged, room);
  const shown = columnsInSight(edges, scrolled, room);
  const styleOf = (column: number) => ({
    left: `${edges[column]}px`,
    width: `${(edges[column + 1] ?? 0) - (edges[column] ?? 0)}px`,
  });

  const focus = selection?.focus;
  const range = selection && rangeOf(selection);
  useLayoutEffect(() => {
    const list = frame.current?.firstElementChild;
    if (list && focus) list.scrollLeft = scrolledToShow(edges, focus.column, list.scrollLeft, room);
  }, [focus?.column]);

  const moveTo = (to: CellPlace, extend: boolean) =>
    onSelect({ anchor: extend && selection ? selection.anchor : to, focus: to });
  const onKeyDown = (event: KeyboardEvent) => {
    const isCommand = event.ctrlKey || event.metaKey;
    const last = columns.length - 1;
    const { row, column } = focus ?? { row: 0, column: 0 };
    const sideways = isCommand
      ? { ArrowLeft: 0, ArrowRight: last }
      : { ArrowLeft: column - 1, ArrowRight: column + 1, Home: 0, End: last };
    const target = (sideways as Record<string, number | undefined>)[event.key];
    if (event.altKey || rows.count === 0) return props.onKey(event);
    if (target !== undefined) moveTo({ row, column: Math.max(0, Math.min(last, target)) }, event.shiftKey);
    else if (isCommand && event.key === "a")
      onSelect({ anchor: { row: rows.count - 1, column: last }, focus: { row: 0, column: 0 } });
    else if (isCommand && event.key === "c") props.onCopy();
    else if (event.key === "Enter" || event.key === "F2") props.onActivate(event.key === "F2");
    else return props.onKey(event);
    event.preventDefault();
  };

  const isDragging = useRef(false);
  const onPointerDown = (event: PointerEvent) => {
    const at = placeOf(event);
    isDragging.current = at !== undefined && event.button === 0 && event.pointerType === "mouse";
    if (at && (event.button === 0 || !isIn(range, at.row, at.column))) moveTo(at, event.shiftKey);
  };
  const onPointerOver = (event: PointerEvent) => {
    isDragging.current &&= event.buttons === 1;
    const at = isDragging.current ? placeOf(event) : undefined;
    if (at) moveTo(at, true);
  };

  const drawRow = (row: number, rowProps: RowProps) => {
    const cells = rows.at(row);
    return (
      cells && (
        <div {...rowProps} role="row" aria-rowindex={row + 2}>
          {shown.map((column) => (
            <span
              key={column}
              role="gridcell"
              aria-colindex={column + 1}
              aria-selected={isIn(range, row, column)}
              class={cells[column]?.edited ? "edited" : undefined}
              data-cursor={(focus?.row === row && focus.column === column) || undefined}
              style={styleOf(column)}
            >
              <CellText cell={cells[column] ?? {}} />
              {props.inputAt(row, column)}
            </span>
          ))}
        </div>
      )
    );
  };

  const handlers = {
    onPointerDown,
    onPointerOver,
    onPaste: ({ clipboardData }: ClipboardEvent) => props.onPaste(clipboardData?.getData("text/plain") ?? ""),
    onDblClick: (event: MouseEvent) => placeOf(event) && props.onActivate(true),
    onScrollCapture: (event: Event) => setScrolled((event.target as Element).scrollLeft),
  };
  return (
    <div ref={frame} class="grid" style={{ "--width": `${edges.at(-1)}px` }} {...handlers}>
      <VirtualList
        role="grid"
        label={props.label}
        multiselectable
        header={
          <GridHeader
            columns={columns}
            shown={shown}
            sort={props.sort}
            styleOf={styleOf}
            onSort={props.onSort}
            onFit={(column) => setDragged({ ...dragged, [column]: fitted[column] ?? 0 })}
            onResize={(column, width) => setDragged({ ...dragged, [column]: width })}
          />
        }
        count={rows.count}
        onRange={(first, last) => {
          rows.want(first, last);
          setSight([first, last]);
        }}
        onMenu={props.onMenu}
        resetKey={props.resetKey}
        active={focus?.row}
        onMove={(row, event) => moveTo({ row, column: focus?.column ?? 0 }, event.shiftKey)}
        onKeyDown={onKeyDown}
        row={drawRow}
      />
    </div>
  );
}
