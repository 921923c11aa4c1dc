import { useMemo } from "preact/hooks";
import { useAnswer, usePagedRows } from "../../components/hooks.ts";
import { keysOf } from "../../components/keys.ts";
import { Menu, showContextMenu } from "../../components/Menu.tsx";
import { Fault } from "../../components/Messages.tsx";
import { useKept } from "../../components/seat.ts";
import { Tabs } from "../../components/Tabs.tsx";
import { counted, grouped, stemOf } from "../../format.ts";
import { engine } from "../../state/engine.ts";
import { attempt } from "../../state/notices.ts";
import { openResource } from "../../state/place.ts";
import { copyText, download } from "../../transfer/outgoing.ts";
import type { ViewProps } from "../view.ts";
import { CellBar } from "./CellBar.tsx";
import { useCellInput } from "./cell-input.tsx";
import { Grid } from "./Grid.tsx";
import type { Sort } from "./GridHeader.tsx";
import { rangeOf } from "./geometry.ts";
import { useSelection } from "./selection.ts";
import { importTranslation, Translation } from "./Translation.tsx";
import { foundNames, tryColumnName } from "./TryName.tsx";
import { pasteCells, type TableTarget, tableActions } from "./table-actions.ts";

const FILTER_HELP =
  'Every word must be in the row. "Two words" finds a phrase, Label:sword looks in one column, and ID=201 wants the whole cell.';

const FIRST_CELL = { top: 0, left: 0, bottom: 0, right: 0 };

function Sheet({ resource, sheet }: ViewProps & { sheet: number }) {
  const { address, name, hasEditableTable } = resource;
  const [filter, setFilter] = useKept(`filter ${sheet}`, "");
  const [sort, setSort] = useKept<Sort | undefined>(`sort ${sheet}`, undefined);
  const columnNames = foundNames.value;
  const request = useMemo(
    () => ({ address, filter, sortColumn: sort?.column, descending: sort?.descending ?? false, columnNames, sheet }),
    [address, filter, sort, columnNames],
  );
  const columns = useAnswer(
    () => engine.tableColumns({ address, filter: "", descending: false, columnNames, sheet }),
    [address, columnNames],
  ).value;
  const rows = usePagedRows((start, count) => engine.tableRows({ ...request, start, count }), [request]);
  const { selection, cell, select } = useSelection(request, () => setFilter(""));

  const column = selection?.focus.column ?? 0;
  const cycleSort = (index: number) =>
    setSort(
      sort?.column === index && sort.descending ? undefined : { column: index, descending: sort?.column === index },
    );
  const copy = (withHeader: boolean) =>
    selection && copyText(engine.tableCopy({ ...request, range: rangeOf(selection), withHeader }), "Selection");
  const target: TableTarget = {
    resource,
    cells: { ...request, range: selection ? rangeOf(selection) : FIRST_CELL },
    hasSelection: selection !== undefined,
    goTo: (at) => select({ anchor: at, focus: at }),
  };
  const actions = hasEditableTable ? tableActions(target) : [];
  const input = useCellInput(target, { row: rows.count, column: columns?.length ?? 0 });
  const edit =
    hasEditableTable && selection ? (typed?: string) => attempt(() => input.edit(selection.focus, typed)) : undefined;
  const onKey = (event: KeyboardEvent) => {
    // Pasting is left to the browser, which then needs no permission to read the clipboard.
    const action = actions.find(({ keys }) => keys === keysOf(event) && keys !== "Ctrl+V");
    const isCharacter = event.key.length === 1 && !event.ctrlKey && !event.metaKey;
    if (action) attempt(action.run);
    else if (isCharacter && edit) edit(event.key);
    else return;
    event.preventDefault();
  };
  const menu = [
    edit && { label: "Edit", keys: "F2", run: () => edit() },
    { label: "Copy", keys: "Ctrl+C", run: () => copy(false) },
    { label: "Copy with column names", run: () => copy(true) },
    ...actions.map((action, at) => ({ ...action, apart: action.apart || at === 0 })),
    { label: `Sort by ${columns?.[column]?.name}`, apart: true, run: () => cycleSort(column) },
  ];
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
        {hasEditableTable && (
          <Menu
            label="Change"
            items={[
              ...actions,
              resource.isTalkTable && { label: "Import strings from a CSV…", run: () => importTranslation(address) },
            ]}
          />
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
          onKey={onKey}
          onMenu={(event) => showContextMenu(event, menu)}
          onPaste={(text) => hasEditableTable && attempt(() => pasteCells(target, text))}
          inputAt={input.inputAt}
          onActivate={(wantsEdit) => (cell?.link && !wantsEdit ? openResource(cell.link) : edit?.())}
        />
      )}
      {columns && <CellBar column={selection && columns[column]} cell={cell} onEdit={edit && (() => edit())} />}
    </>
  );
}

/** A workbook has a tab for each worksheet, and a talk table one for translating. */
export function TableView({ resource }: ViewProps) {
  const [chosen, setChosen] = useKept("sheet", "0");
  const labels = resource.isTalkTable ? ["Strings", "Side by side"] : resource.sheets;
  const tabs = labels.map((label, index) => ({ key: String(index), label }));
  return (
    <>
      {tabs.length > 1 && <Tabs label="Tables" panel="content" tabs={tabs} chosen={chosen} onChoose={setChosen} />}
      {resource.isTalkTable && chosen === "1" ? (
        <Translation resource={resource} />
      ) : (
        <Sheet key={chosen} resource={resource} sheet={Number(chosen)} />
      )}
    </>
  );
}
