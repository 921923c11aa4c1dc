import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TableRequest } from "../../../wasm/types.ts";
import { useAnswer } from "../../components/hooks.ts";
import { engine } from "../../state/engine.ts";
import { attempt } from "../../state/notices.ts";
import { go, place } from "../../state/place.ts";
import type { Selection } from "./geometry.ts";

function isSortedAlike(one: TableRequest | undefined, other: TableRequest): boolean {
  return one?.sortColumn === other.sortColumn && one?.descending === other.descending;
}

/** The selected cell and the page's selected field follow each other. */
export function useSelection(request: TableRequest) {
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
