import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TableRequest } from "../../../wasm/types.ts";
import { useAnswer } from "../../components/hooks.ts";
import { useSeat } from "../../components/seat.ts";
import { engine, revision } from "../../state/engine.ts";
import { attempt } from "../../state/notices.ts";
import type { Selection } from "./geometry.ts";

interface Following {
  /** The spot that the selection has last told the page. */
  own?: { field: string | undefined; row: number; column: number };
  /** The table as it was when the selection was last looked for. */
  request?: TableRequest;
  revision?: number;
  /** An answer counts only while this has not grown. */
  turn: number;
}

/**
 * The selection stays on its row through sorting, filtering and changes, and it and the page's spot follow each other.
 * `onHidden` tells that the page points at a row which the filter hides.
 */
export function useSelection(request: TableRequest, onHidden: () => void) {
  const seat = useSeat();
  const { field, row } = seat.spot();
  const [selection, setSelection] = useState<Selection>();
  const focus = selection?.focus;
  const cell = useAnswer(async () => focus && engine.tableCell({ ...request, ...focus }), [selection]);
  const state = useRef<Following>({ turn: 0 }).current;

  const select = (next: Selection | undefined) => {
    const turn = ++state.turn;
    setSelection(next);
    if (!next) return;
    attempt(async () => {
      const found = await engine.tableCell({ ...request, ...next.focus });
      if (!found || state.turn !== turn) return;
      state.own = { field: found.path, row: found.storedRow, column: next.focus.column };
      seat.go({ field: found.path, row: found.storedRow }, "replace");
    });
  };

  useLayoutEffect(() => {
    const own = state.own?.field === field && state.own?.row === row ? state.own : undefined;
    const isSameTable = state.request === request && state.revision === revision.value;
    Object.assign(state, { request, revision: revision.value });
    if ((!field && row === undefined) || (own && isSameTable)) return;
    const turn = ++state.turn;
    attempt(async () => {
      const found = await engine.tableLocate({ ...request, ...(field && !own ? { field } : { row }) });
      if (state.turn !== turn) return;
      if (!found && !own && request.filter !== "") return onHidden();
      const at = found && { row: found.row, column: own?.column ?? found.column };
      if (!own || at?.row !== focus?.row) select(at && { anchor: at, focus: at });
    });
  }, [request, revision.value, field, row]);

  return { selection, cell: (focus && cell.value) || undefined, select };
}
