// Where the columns of a grid are, and which cells are selected. Column 0 stays in place while the others scroll.
import type { CellPlace, CellRange, TableCell, TableColumn } from "../../../wasm/types.ts";
import { textWidth } from "../../components/text-width.ts";

const NARROWEST = 48;
const WIDEST = 360;
const PADDING = 18;
const ICON = 23;

export interface Selection {
  anchor: CellPlace;
  focus: CellPlace;
}

export function rangeOf({ anchor, focus }: Selection): CellRange {
  return {
    top: Math.min(anchor.row, focus.row),
    bottom: Math.max(anchor.row, focus.row),
    left: Math.min(anchor.column, focus.column),
    right: Math.max(anchor.column, focus.column),
  };
}

export function isIn(range: CellRange | undefined, row: number, column: number): boolean {
  return (
    range !== undefined && row >= range.top && row <= range.bottom && column >= range.left && column <= range.right
  );
}

/** With room for as many letters as the engine has counted in rows all over the table. */
export function headingWidth({ name, widest }: TableColumn): number {
  const sampled = textWidth("0") * Math.min(widest, 12) + textWidth("e") * Math.max(widest - 12, 0);
  return Math.max(NARROWEST, textWidth(name, "bold") + ICON, sampled) + PADDING;
}

const cellWidths = new WeakMap<TableCell, number>();

export function cellWidth(cell: TableCell | undefined): number {
  if (!cell) return 0;
  const { value, rowName, talk, note, edited, rowPlace, color } = cell;
  if (!cellWidths.has(cell)) {
    const text = [value, rowName, talk && `“${talk}”`, note].filter(Boolean).join("  ");
    cellWidths.set(cell, textWidth(text) + ICON * [edited, rowPlace, color].filter(Boolean).length + PADDING);
  }
  return cellWidths.get(cell) ?? 0;
}

/** Each column's left edge, and then the right edge of the last. Spare room goes to the one with the longest text. */
export function edgesOf(wanted: number[], dragged: Record<number, number>, room: number): number[] {
  const widths = wanted.map((width, column) => Math.ceil(dragged[column] ?? Math.min(width, WIDEST)));
  const spare = room - widths.reduce((sum, width) => sum + width, 0);
  const longest = wanted.reduce((best, width, column) => (width > (wanted[best] ?? 0) ? column : best), 0);
  const isProse = (wanted[longest] ?? 0) > WIDEST || wanted.length === 2;
  const stretched = spare > 0 && isProse && dragged[longest] === undefined ? longest : -1;
  const edges = [0];
  for (const [column, width] of widths.entries())
    edges.push((edges[column] ?? 0) + width + (column === stretched ? spare : 0));
  return edges;
}

/** Column 0, and those in or near sight. */
export function columnsInSight(edges: number[], scrolled: number, room: number): number[] {
  const isInSight = (column: number) =>
    (edges[column + 1] ?? 0) > scrolled - WIDEST && (edges[column] ?? 0) < scrolled + room + WIDEST;
  return [...edges.keys()].slice(0, -1).filter((column) => column === 0 || isInSight(column));
}

/** The nearest scroll position that shows a column. */
export function scrolledToShow(edges: number[], column: number, scrolled: number, room: number): number {
  if (column === 0) return scrolled;
  return Math.min(Math.max(scrolled, (edges[column + 1] ?? 0) - room), (edges[column] ?? 0) - (edges[1] ?? 0));
}
