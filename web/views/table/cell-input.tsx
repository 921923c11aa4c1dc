import { useState } from "preact/hooks";
import type { CellPlace } from "../../../wasm/types.ts";
import { useAnswer } from "../../components/hooks.ts";
import { InlineInput, type Leaving } from "../../editing/InlineInput.tsx";
import { changeResource } from "../../state/edits.ts";
import { engine } from "../../state/engine.ts";
import type { TableTarget } from "./table-actions.ts";

const STEPS = { enter: [1, 0], next: [0, 1], previous: [0, -1] } as const;

/** Edits one cell at a time. As in a spreadsheet, Enter then goes down and Tab to the right. */
export function useCellInput({ cells: table, goTo }: TableTarget, size: CellPlace) {
  const [edited, setEdited] = useState<CellPlace & { old: string; typed: string | undefined }>();
  const choices = useAnswer(
    async () => edited && (await engine.tableCell({ ...table, row: edited.row, column: edited.column }))?.choices,
    [edited],
  ).value;
  const edit = async (at: CellPlace, typed?: string) => {
    // What is typed must not wait for the old text, which it replaces anyway.
    const old = typed === undefined ? ((await engine.tableCell({ ...table, ...at }))?.value ?? "") : "";
    setEdited({ ...at, old, typed });
  };
  const inputAt = (row: number, column: number) => {
    if (edited?.row !== row || edited.column !== column) return null;
    const cell = { ...table, range: { top: row, bottom: row, left: column, right: column } };
    // An edit may move its row, in a table that is sorted. The selection then goes with it, and no further.
    let place: CellPlace = edited;
    const commit = async (text: string) => {
      place = (await changeResource(() => engine.setCells({ ...cell, text }))) ?? place;
    };
    const onDone = (how: Leaving) => {
      setEdited((now) => (now === edited ? undefined : now));
      if (how === "away") return;
      const [down, right] = place.row !== row && how === "enter" ? [0, 0] : STEPS[how];
      const within = (index: number, count: number) => Math.max(0, Math.min(count - 1, index));
      goTo({ row: within(place.row + down, size.row), column: within(column + right, size.column) });
    };
    return (
      <InlineInput
        {...edited}
        picks={choices ? { address: table.address, choices } : undefined}
        check={(text) => engine.checkCell({ ...cell, text })}
        commit={commit}
        onDone={onDone}
      />
    );
  };
  return { edit, inputAt };
}
