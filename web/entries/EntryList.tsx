import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { EntryRow, ListQuery, SortKey } from "../../wasm/types.ts";
import type { PagedRows } from "../components/hooks.ts";
import { Icon } from "../components/Icon.tsx";
import { showContextMenu } from "../components/Menu.tsx";
import { VirtualList } from "../components/VirtualList.tsx";
import { byteSize, fileNameOf, grouped } from "../format.ts";
import { isAddress } from "../state/addresses.ts";
import { engine } from "../state/engine.ts";
import { sources } from "../state/files.ts";
import { showContent } from "../state/focus.ts";
import { attempt } from "../state/notices.ts";
import { openInTab, openResource, openScope, place } from "../state/place.ts";
import { keepTab } from "../state/tabs.ts";
import { entryMenu } from "./EntryActions.tsx";
import { between, isSelected, type Ranges, toggled } from "./selection.ts";

interface Props {
  query: ListQuery;
  rows: PagedRows<EntryRow, unknown>;
  ranges: Ranges;
  /** Several are selected, and stay so through a new order or filter. */
  hasOwnSelection: boolean;
  onSelect(ranges: Ranges): void;
  onSort(key: SortKey): void;
}

const COLUMNS: Partial<Record<SortKey, string>> = { name: "Name", type: "Type", size: "Size", location: "In" };

function Header({ query, columns, onSort }: Pick<Props, "query" | "onSort"> & { columns: SortKey[] }) {
  const direction = query.descending ? "descending" : "ascending";
  return (
    <div class="header" role="row" aria-rowindex={1}>
      {columns.map((key) => (
        <span
          key={key}
          role="columnheader"
          class={`entry-${key}`}
          aria-sort={key === query.sort ? direction : undefined}
        >
          <button type="button" onClick={() => onSort(key)}>
            {COLUMNS[key]}
            {key === query.sort && <Icon name={query.descending ? "down" : "up"} />}
          </button>
        </span>
      ))}
    </div>
  );
}

function EntryIcon({ entry }: { entry: EntryRow }) {
  if (entry.error) return <Icon name="error" label={entry.error} />;
  if (entry.locked) return <Icon name="lock" label="locked" />;
  return <Icon name={entry.archive ? "archive" : entry.icon} />;
}

function Name({ entry }: { entry: EntryRow }) {
  const { name } = entry;
  const fileName = fileNameOf(name);
  return (
    <span role="gridcell" class="entry-name" title={entry.error ?? name}>
      <EntryIcon entry={entry} />
      <bdi>{fileName}</bdi>
      {entry.edited && <Icon name="edit" label="changed" />}
      {fileName !== name && <bdi class="hint entry-folder">{name.slice(0, -fileName.length - 1)}</bdi>}
    </span>
  );
}

export function EntryList({ query, rows, ranges, hasOwnSelection, onSelect, onSort }: Props) {
  const [active, setActive] = useState<number>();
  const anchor = useRef(0);
  const { address } = place.value;
  // The list follows a link, a search result or the Back button.
  const activeAddress = useRef<string>(undefined);
  const followed = useRef<string>(undefined);
  useLayoutEffect(() => {
    activeAddress.current = undefined;
    setActive(undefined);
    // A change can move an entry to another row.
  }, [query, rows.count, sources.value]);
  useLayoutEffect(() => {
    if (address === undefined || address === activeAddress.current) return;
    let isWanted = true;
    const isNewAddress = followed.current !== address;
    void engine.listRowOf({ ...query, address }).then(
      (row) => {
        if (!isWanted) return;
        activeAddress.current = address;
        anchor.current = row ?? 0;
        setActive(row);
        followed.current = address;
        if (isNewAddress || !hasOwnSelection) onSelect(row === undefined ? [] : between(row, row));
      },
      () => undefined,
    );
    return () => {
      isWanted = false;
    };
  }, [address, query, rows.count, sources.value]);

  const entryAt = async (row: number) =>
    rows.at(row) ?? (await engine.listRows({ ...query, start: row, count: 1 })).rows[0];
  const choose = (row: number, event: KeyboardEvent | MouseEvent) => {
    const isClick = event instanceof MouseEvent;
    setActive(row);
    if (event.shiftKey) return onSelect(between(anchor.current, row));
    anchor.current = row;
    if (event.ctrlKey || event.metaKey) return isClick ? onSelect(toggled(ranges, row)) : undefined;
    onSelect(between(row, row));
    // On a narrow screen the panes are stacked, and the entry would open out of sight.
    if (isClick) showContent();
    attempt(async () => {
      activeAddress.current = (await entryAt(row))?.address;
      followed.current = activeAddress.current;
      if (activeAddress.current && anchor.current === row)
        openResource(activeAddress.current, undefined, isClick || !address ? "push" : "replace");
    });
  };
  const enter = (entry: EntryRow | undefined) => {
    if (entry?.archive && !entry.error && !entry.locked) return openScope(entry.address);
    if (entry) openResource(entry.address);
    keepTab(entry?.address);
    document.querySelector<HTMLElement>(".shown [data-focus], .view .virtual, .shown [aria-selected=true]")?.focus();
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.key === "a" && (event.ctrlKey || event.metaKey)) onSelect([[0, rows.count]]);
    else if (event.key === " " && active !== undefined) onSelect(toggled(ranges, active));
    else if (event.key === "Enter") enter(rows.at(active ?? 0));
    else return;
    event.preventDefault();
  };

  const onMenu = (event: MouseEvent, shownRow: number) =>
    attempt(async () => {
      const entry = rows.at(shownRow);
      // The rows that are drawn may be those from before a change or a new filter.
      const row = entry && (await engine.listRowOf({ ...query, address: entry.address }));
      if (!entry || row === undefined) return;
      const chosen = isSelected(ranges, row) ? ranges : between(row, row);
      onSelect(chosen);
      setActive(row);
      showContextMenu(event, entryMenu(entry, query, chosen));
    });

  const showsLocation = !isAddress(query.scope);
  return (
    <VirtualList
      role="grid"
      label="Entries"
      class={showsLocation ? "entries with-location" : "entries"}
      multiselectable
      header={
        <Header
          query={query}
          onSort={onSort}
          columns={showsLocation ? ["name", "type", "size", "location"] : ["name", "type", "size"]}
        />
      }
      count={rows.count}
      onRange={rows.want}
      resetKey={query}
      active={active}
      onMove={choose}
      onKeyDown={onKeyDown}
      onMenu={onMenu}
      row={(index, props) => {
        const entry = rows.at(index);
        return (
          entry && (
            <div
              {...props}
              role="row"
              aria-rowindex={index + 2}
              aria-selected={isSelected(ranges, index)}
              onClick={(event) => choose(index, event)}
              onDblClick={() => enter(entry)}
              onAuxClick={({ button }) => button === 1 && openInTab(entry.address)}
            >
              <Name entry={entry} />
              <span role="gridcell" class="entry-type hint" title={entry.type}>
                {entry.type}
              </span>
              <span role="gridcell" class="entry-size hint" title={`${grouped(entry.size)} bytes`}>
                {byteSize(entry.size)}
              </span>
              {showsLocation && (
                <span role="gridcell" class="entry-location hint" title={entry.location}>
                  {fileNameOf(entry.location)}
                </span>
              )}
            </div>
          )
        );
      }}
    />
  );
}
