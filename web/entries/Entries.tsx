import { effect } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import type { ListQuery, Scope, SortKey, Sources } from "../../wasm/types.ts";
import { useAnswer, usePagedRows } from "../components/hooks.ts";
import { IconButton } from "../components/Icon.tsx";
import { later } from "../components/later.tsx";
import { Empty, Fault } from "../components/Messages.tsx";
import { useKept } from "../components/seat.ts";
import { counted, grouped } from "../format.ts";
import { engine } from "../state/engine.ts";
import { sources } from "../state/files.ts";
import type { Memory } from "../state/tabs.ts";
import { EntryActions } from "./EntryActions.tsx";
import { EntryList } from "./EntryList.tsx";
import { type Ranges, sizeOf } from "./selection.ts";

const Thumbnails = later(async () => (await import("../views/image/Thumbnails.tsx")).Thumbnails);

/** The filter and the order of each scope, for when the user comes back to it. */
const memories = new Map<Scope, Memory>();
effect(() => {
  if (sources.value.files === 0) memories.clear();
});

interface Selected {
  query: ListQuery;
  sources: Sources;
  ranges: Ranges;
}

/** Row numbers mean nothing in another listing, so the same entries are looked up there. */
function useSelection(query: ListQuery) {
  const [selected, setSelected] = useState<Selected>();
  const isOfTheseFiles = selected?.sources === sources.value;
  const { value: moved, isCurrent } = useAnswer(async () => {
    if (!isOfTheseFiles || selected.query === query || selected.ranges.length === 0) return [];
    const edges = await engine.listReselect({ from: { ...selected.query, ranges: selected.ranges.flat() }, to: query });
    return edges.flatMap((edge, at): Ranges => (at % 2 === 0 ? [[edge, edges[at + 1] ?? edge]] : []));
  }, [query, selected]);
  const ranges = selected?.query === query ? selected.ranges : (isCurrent && moved) || [];
  return {
    ranges: isOfTheseFiles ? ranges : [],
    hasOwn: isOfTheseFiles && sizeOf(selected.ranges) > 1,
    select: (next: Ranges) => setSelected({ query, sources: sources.value, ranges: next }),
  };
}

export function Entries({ scope }: { scope: Scope }) {
  const memory = memories.get(scope) ?? new Map();
  memories.set(scope, memory);
  const [filter, setFilter] = useKept("filter", "", memory);
  const [order, setOrder] = useKept<{ sort: SortKey; descending: boolean }>(
    "order",
    { sort: "name", descending: false },
    memory,
  );
  const [showsPictures, setShowsPictures] = useKept("pictures", false, memory);
  const query: ListQuery = useMemo(() => ({ scope, filter, ...order }), [scope, filter, order]);
  const rows = usePagedRows((start, count) => engine.listRows({ ...query, start, count }), [query]);
  const selection = useSelection(query);
  const ranges = showsPictures ? [] : selection.ranges;

  const total = rows.latest?.unfiltered ?? 0;
  const enterList = (event: KeyboardEvent) => {
    if (event.key === "ArrowDown" || event.key === "Enter")
      document.querySelector<HTMLElement>(".pane-list .virtual")?.focus();
  };
  return (
    <>
      <div class="toolbar">
        <input
          type="search"
          id="filter"
          aria-label="Filter entries"
          placeholder="Filter: sword, *.uti *.utc"
          value={filter}
          onInput={(event) => setFilter(event.currentTarget.value)}
          onKeyDown={enterList}
        />
        <IconButton
          icon="grid"
          label="Thumbnails"
          pressed={showsPictures}
          onClick={() => setShowsPictures(!showsPictures)}
        />
        <EntryActions query={query} ranges={ranges} count={rows.count} />
      </div>
      {rows.error !== undefined && <Fault error={rows.error} />}
      {showsPictures && <Thumbnails query={query} />}
      {!showsPictures && rows.latest?.count === 0 && (
        <Empty>{total > 0 ? "No name matches the filter." : "There is nothing in it."}</Empty>
      )}
      {!showsPictures && rows.count > 0 && (
        <EntryList
          query={query}
          rows={rows}
          ranges={ranges}
          hasOwnSelection={selection.hasOwn}
          onSelect={selection.select}
          onSort={(sort) => setOrder({ sort, descending: sort === order.sort && !order.descending })}
        />
      )}
      <p class="pane-foot hint" role="status">
        {rows.count < total && `${grouped(rows.count)} of `}
        {rows.latest && counted(total, "file")}
        {sizeOf(ranges) > 1 && `, ${grouped(sizeOf(ranges))} selected`}
      </p>
    </>
  );
}
