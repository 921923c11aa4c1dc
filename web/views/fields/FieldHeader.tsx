import { useRef } from "preact/hooks";
import type { TreeRow } from "../../../wasm/types.ts";
import { ColumnHandle } from "../../components/ColumnHandle.tsx";
import { useKept } from "../../components/seat.ts";
import { textWidth } from "../../components/text-width.ts";

/** Deeper rows are not indented further, or they would leave the screen. */
export const DEEPEST_INDENT = 14;
const INDENT = 12;
const TWISTY_AND_ICON = 40;

type Widths = [name?: number | undefined, type?: number | undefined];

function widthsOf(
  { depth, label, id, line, note, kind, title = kind === "struct" ? note : "", type }: TreeRow,
  rootDepth: number,
): [number, number] {
  const hint = id?.toString() ?? (line === undefined ? "" : `line ${line}`);
  const indent = Math.min(depth - 1 - rootDepth, DEEPEST_INDENT) * INDENT;
  return [indent + TWISTY_AND_ICON + textWidth(`${label} ${hint} ${title?.slice(0, 40) ?? ""}`), textWidth(type) + 4];
}

/** A column grows to fit the rows that have been in sight, until the user gives it a width. */
export function useFieldColumns(inSight: TreeRow[], rootDepth: number) {
  const [dragged, setDragged] = useKept<Widths>("tree columns", []);
  const fitted = useRef({ rootDepth, widths: [150, 50] });
  if (fitted.current.rootDepth !== rootDepth) fitted.current = { rootDepth, widths: [150, 50] };
  for (const row of inSight)
    fitted.current.widths = widthsOf(row, rootDepth).map((width, column) =>
      Math.max(width, fitted.current.widths[column] ?? 0),
    );
  const [name, type] = fitted.current.widths.map((width, column) => dragged[column] ?? width);
  const resize = (column: 0 | 1, width: number | undefined) => {
    fitted.current.widths[column] = 0;
    setDragged(column === 0 ? [width, dragged[1]] : [dragged[0], width]);
  };
  const handle = (column: 0 | 1) => (
    <ColumnHandle onResize={(width) => resize(column, width)} onFit={() => resize(column, undefined)} />
  );
  const header = (
    <div class="header" role="row" aria-rowindex={1}>
      <span role="columnheader">Field{handle(0)}</span>
      <span role="columnheader">Type{handle(1)}</span>
      <span role="columnheader">Value</span>
    </div>
  );
  return { header, style: { [dragged[0] ? "--dragged-name" : "--name"]: `${name}px`, "--type": `${type}px` } };
}
