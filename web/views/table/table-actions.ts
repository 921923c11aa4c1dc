// What can be done to the selected cells, rows and columns.
import type { CellPlace, Cells, ColumnType, Description } from "../../../wasm/types.ts";
import { ask } from "../../components/ask.tsx";
import type { MenuItem } from "../../components/Menu.tsx";
import { counted } from "../../format.ts";
import { changeResource } from "../../state/edits.ts";
import { engine } from "../../state/engine.ts";
import { notify } from "../../state/notices.ts";
import { saveMade } from "../../transfer/made.ts";

const ALL = { top: 0, left: 0, bottom: 2 ** 32 - 1, right: 2 ** 32 - 1 };
const COLUMN_TYPES = {
  string: "Text",
  int: "Whole number",
  float: "Decimal number",
  bool: "Yes or no",
  resource: "File name",
};

export interface TableTarget {
  resource: Description;
  /** Without a selection, the range is the first cell. */
  cells: Cells;
  hasSelection: boolean;
  goTo(place: CellPlace): void;
}

export async function changeCells({ goTo }: TableTarget, change: () => Promise<CellPlace | undefined>) {
  const place = await changeResource(change);
  if (place) goTo(place);
  return place;
}

async function addRow(target: TableTarget) {
  const { address, isGda, isTalkTable } = target.resource;
  await ask({
    title: isTalkTable ? "Add a string" : "Add a row",
    submit: "Add",
    ...(isGda && {
      hint: "This id is free in the merged table, as far as its files are open, and within the table's limit.",
    }),
    questions: { id: { label: "ID", value: await engine.freeId({ address }) } },
    run: ({ id }) => changeCells(target, () => engine.addRow({ ...target.cells, text: id })),
  });
}

function addColumn({ cells, resource }: TableTarget, isCopy: boolean) {
  const add = (name: string, columnType?: ColumnType) =>
    changeResource(() => engine.addColumn({ ...cells, name, columnType }));
  const common = {
    title: isCopy ? "Duplicate the column" : "Insert a column",
    submit: "Add",
    ...(resource.isGda && { hint: "All files of a merged table need the same columns, in the same order." }),
  };
  const name = { label: "Name" };
  if (isCopy || !resource.isGda)
    return ask({ ...common, questions: { name }, run: (answers) => add(answers.name, isCopy ? undefined : "string") });
  const questions = { name, type: { label: "Type", choices: COLUMN_TYPES } };
  return ask({ ...common, questions, run: (answers) => add(answers.name, answers.type as ColumnType) });
}

function replace({ cells }: TableTarget) {
  const { top, left, bottom, right } = cells.range;
  const isRange = top !== bottom || left !== right;
  return ask({
    title: "Find and replace",
    submit: "Replace all",
    hint: isRange ? "In the selected cells." : "In all rows that are shown, but not in their ids.",
    questions: {
      find: { label: "Find" },
      replacement: { label: "Replace with" },
      matchesCase: { label: "Match letter case", isSwitch: true },
      isWhole: { label: "Whole cells only", isSwitch: true },
    },
    async run({ find, replacement, matchesCase, isWhole }) {
      const replacing = { find, with: replacement, matchesCase: matchesCase !== "", isWholeCell: isWhole !== "" };
      const range = isRange ? cells.range : { ...ALL, left: 1 };
      const count = await changeResource(() => engine.replaceInCells({ ...cells, range, ...replacing }));
      if (count === 0) throw new Error("No cell has that");
      notify({ kind: "done", text: `Replaced in ${counted(count, "cell")}.` });
    },
  });
}

function makeFragment({ cells }: TableTarget) {
  return ask({
    title: "New fragment from these rows",
    submit: "Save",
    hint: "The game merges it with the table. Its rows take the place of those with the same ids.",
    questions: { mod: { label: "Your mod's short name", value: "mymod" } },
    run: async ({ mod }) => saveMade(await engine.makeFragment({ ...cells, text: mod })),
  });
}

export function tableActions(target: TableTarget): MenuItem[] {
  const { cells, hasSelection, resource } = target;
  const { top, left, bottom, right } = cells.range;
  const kind = resource.isTalkTable ? "string" : "row";
  const rows = top === bottom ? `the ${kind}` : counted(bottom - top + 1, kind);
  const hasColumns = hasSelection && !resource.isTalkTable;
  const actions: (MenuItem | false | undefined)[] = [
    { label: `Add a ${kind}…`, keys: "Insert", run: () => addRow(target) },
    hasSelection && {
      label: `Duplicate ${rows}`,
      keys: "Ctrl+D",
      run: () => changeCells(target, () => engine.duplicateRows(cells)),
    },
    hasSelection && {
      label: `Delete ${rows}`,
      keys: "Ctrl+Delete",
      run: () => changeCells(target, () => engine.deleteRows(cells)),
    },
    hasSelection && resource.isGda && { label: "New fragment from these rows…", run: () => makeFragment(target) },
    hasColumns && { label: "Insert a column to the right…", apart: true, run: () => addColumn(target, false) },
    hasColumns && { label: "Duplicate the column…", run: () => addColumn(target, true) },
    hasColumns &&
      left > 0 && {
        label: left === right ? "Delete the column" : `Delete ${counted(right - left + 1, "column")}`,
        run: () => changeResource(() => engine.deleteColumns(cells)),
      },
    hasSelection && {
      label: "Empty the cells",
      keys: "Delete",
      apart: true,
      run: () => changeResource(() => engine.setCells({ ...cells, text: "" })),
    },
    { label: "Paste", keys: "Ctrl+V", run: async () => pasteCells(target, await navigator.clipboard.readText()) },
    { label: "Find and replace…", keys: "Ctrl+H", run: () => replace(target) },
  ];
  return actions.filter((action): action is MenuItem => Boolean(action));
}

export function pasteCells(target: TableTarget, text: string) {
  return changeCells(target, () => engine.pasteCells({ ...target.cells, text }));
}
