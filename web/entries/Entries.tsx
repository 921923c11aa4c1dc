import { useMemo, useState } from "preact/hooks";
import type { ListQuery, Scope, SortKey, Sources } from "../../wasm/types.ts";
import { usePagedRows } from "../components/hooks.ts";
import { IconButton } from "../components/Icon.tsx";
import { later } from "../components/later.tsx";
import { Empty, Fault } from "../components/Messages.tsx";
import { counted, grouped } from "../format.ts";
import { engine } from "../state/engine.ts";
import { sources } from "../state/files.ts";
import { EntryActions } from "./EntryActions.tsx";
import { EntryList } from "./EntryList.tsx";
import { type Ranges, sizeOf } from "./selection.ts";

const Thumbnails = later(async () => (await import("../views/image/Thumbnails.tsx")).Thumbnails);

export function Entries({ scope }: { scope: Scope }) {
  const [filter, setFilter] = useState("");
  const [order, setOrder] = useState<{ sort: SortKey; descending: boolean }>({ sort: "name", descending: false });
  const [showsPictures, setShowsPictures] = useState(false);
  const query: ListQuery = useMemo(() => ({ scope, filter, ...order }), [scope, filter, order]);
  const rows = usePagedRows((start, count) => engine.listRows({ ...query, start, count }), [query]);
  // Row numbers mean nothing in another listing.
  const [selected, setSelected] = useState<{ query?: ListQuery; count?: number; sources?: Sources; ranges: Ranges }>({
    ranges: [],
  });
  const isSameListing = selected.query === query && selected.count === rows.count && selected.sources === sources.value;
  const ranges = isSameListing && !showsPictures ? selected.ranges : [];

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
          placeholder="Filter: sword, *.uti"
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
          onSelect={(next) => setSelected({ query, count: rows.count, sources: sources.value, ranges: next })}
          onSort={(sort) => setOrder({ sort, descending: sort === order.sort && !order.descending })}
        />
      )}
      <p class="pane-foot hint" role="status">
        {rows.count < total && `${grouped(rows.count)} of `}
        {rows.latest && counted(total, "entry", "entries")}
        {sizeOf(ranges) > 1 && `, ${grouped(sizeOf(ranges))} selected`}
      </p>
    </>
  );
}
