import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { TableRequest } from "../../../wasm/types.ts";
import { useAnswer, usePagedRows } from "../../components/hooks.ts";
import { Menu } from "../../components/Menu.tsx";
import { Fault } from "../../components/Messages.tsx";
import { editField } from "../../editing/EditDialog.tsx";
import { counted, grouped, stemOf } from "../../format.ts";
import { engine } from "../../state/engine.ts";
import { attempt } from "../../state/notices.ts";
import { go, openResource, place } from "../../state/place.ts";
import { copyText, download } from "../../transfer/outgoing.ts";
import type { ViewProps } from "../view.ts";
import { CellBar } from "./CellBar.tsx";
import { Grid } from "./Grid.tsx";
import type { Sort } from "./GridHeader.tsx";
import { rangeOf, type Selection } from "./geometry.ts";
import { foundNames, tryColumnName } from "./TryName.tsx";

const FILTER_HELP =
  'Every word must be in the row. "Two words" finds a phrase, Label:sword looks in one column, and ID=201 wants the whole cell.';

function isSortedAlike(one: TableRequest | undefined, other: TableRequest): boolean {
  return one?.sortColumn === other.sortColumn && one?.descending === other.descending;
}

/** The selected cell and the page's selected field follow each other. */
function useSelection(request: TableRequest) {
  const { field, row } = place.value;
  const [chosen, setChosen] = useState<{ request: TableRequest; selection: Selection }>();
  const selection = chosen?.request === request ? chosen.selection : undefined;
  const focus = selection?.focus;
  const cell = useAnswer(
    async () => focus && engine.tableCell({ ...request, ...focus }),
    [request, focus?.row, focus?.column],
  );
  const followed = useRef<{ request?: TableRequest; spot?: string | number | undefined }>({});

  const path = cell.isCurrent ? cell.value?.path : undefined;
  useLayoutEffect(() => {
    if (path === undefined || place.value.address !== request.address) return;
    followed.current = { request, spot: path };
    go({ field: path, row: undefined }, "replace");
  }, [path]);

  useLayoutEffect(() => {
    // A new sort order starts at the top. A new filter keeps the cell, if it passes.
    const spot = place.value.field || place.value.row;
    const { request: earlier, spot: earlierSpot } = followed.current;
    if (spot === undefined || (spot === earlierSpot && (earlier === request || !isSortedAlike(earlier, request))))
      return;
    const mark = { request, spot };
    followed.current = mark;
    attempt(async () => {
      const at = await engine.tableLocate({
        ...request,
        ...(typeof spot === "string" ? { field: spot } : { row: spot }),
      });
      if (at && followed.current === mark) setChosen({ request, selection: { anchor: at, focus: at } });
    });
  }, [request, field, row]);

  return {
    selection,
    cell: (focus && cell.value) || undefined,
    select: (next: Selection) => setChosen({ request, selection: next }),
  };
}

export function TableView({ resource: { address, name, editable } }: ViewProps) {
  const [filter, setFilter] = useState("");
  const [sort, setSort] = useState<Sort>();
  const columnNames = foundNames.value;
  const request = useMemo(
    () => ({ address, filter, sortColumn: sort?.column, descending: sort?.descending ?? false, columnNames }),
    [address, filter, sort, columnNames],
  );
  const columns = useAnswer(
    () => engine.tableColumns({ address, filter: "", descending: false, columnNames }),
    [address, columnNames],
  ).value;
  const rows = usePagedRows((start, count) => engine.tableRows({ ...request, start, count }), [request]);
  const { selection, cell, select } = useSelection(request);

  const column = selection?.focus.column ?? 0;
  const cycleSort = (index: number) =>
    setSort(
      sort?.column === index && sort.descending ? undefined : { column: index, descending: sort?.column === index },
    );
  const copy = (withHeader: boolean) =>
    selection && copyText(engine.tableCopy({ ...request, range: rangeOf(selection), withHeader }), "Selection");
  const path = editable ? cell?.path : undefined;
  const edit = path === undefined ? undefined : () => attempt(() => editField(address, path));
  const total = rows.latest?.unfiltered ?? 0;
  return (
    <>
      <div class="toolbar">
        <input
          type="search"
          aria-label="Filter rows"
          placeholder="Filter rows: sword, ID=201"
          title={FILTER_HELP}
          value={filter}
          onFocus={() => attempt(() => engine.tablePrepareFilter(request))}
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
        <span class="hint" role="status">
          {rows.latest && `${rows.count < total ? `${grouped(rows.count)} of ` : ""}${counted(total, "row")}`}
        </span>
        <span class="spring" />
        {columns?.some(({ unnamed }) => unnamed) && (
          <button type="button" onClick={() => void tryColumnName(columns)}>
            Try a column name…
          </button>
        )}
        <Menu
          label="Rows"
          items={[
            {
              label: `Sort by ${columns?.[column]?.name}, ascending`,
              run: () => setSort({ column, descending: false }),
            },
            {
              label: `Sort by ${columns?.[column]?.name}, descending`,
              run: () => setSort({ column, descending: true }),
            },
            sort && { label: "Do not sort", run: () => setSort(undefined) },
            selection && { label: "Copy selection", apart: true, run: () => copy(false) },
            selection && { label: "Copy selection with column names", run: () => copy(true) },
            {
              label: "Save the rows shown as CSV",
              apart: true,
              run: async () => download(`${stemOf(name)}.csv`, (await engine.tableCsv(request)).bytes),
            },
          ]}
        />
      </div>
      {rows.error !== undefined && <Fault error={rows.error} />}
      {columns && (
        <Grid
          label="Table"
          columns={columns}
          rows={rows}
          sort={sort}
          resetKey={request}
          selection={selection}
          onSelect={select}
          onSort={cycleSort}
          onCopy={() => attempt(() => copy(false))}
          onActivate={(wantsEdit) => (cell?.link && !wantsEdit ? openResource(cell.link) : edit?.())}
        />
      )}
      {columns && <CellBar column={selection && columns[column]} cell={cell} onEdit={edit} />}
    </>
  );
}
