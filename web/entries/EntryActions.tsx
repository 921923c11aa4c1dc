import type { ListingQuery, Selection } from "../../wasm/types.ts";
import { Menu } from "../components/Menu.tsx";
import { grouped, stemOf } from "../format.ts";
import { engine } from "../state/engine.ts";
import { sources } from "../state/files.ts";
import { extractAsZip, extractIntoFolder } from "../transfer/extract.tsx";
import { copyItems } from "../transfer/outgoing.ts";
import { type Ranges, sizeOf } from "./selection.ts";

export function EntryActions({ query, ranges, count }: { query: ListingQuery; ranges: Ranges; count: number }) {
  const selection: Selection = { ...query, ranges: ranges.flat() };
  const stem = stemOf(sources.value.rows.find((row) => row.scope === query.scope)?.name ?? "files");
  const extractItems = (what: string, rows: Selection) => [
    window.showDirectoryPicker && { label: `${what} to a folder…`, run: () => extractIntoFolder(rows) },
    { label: `${what} as a ZIP`, run: () => extractAsZip(rows, stem) },
  ];
  const listing = sizeOf(ranges) > 1 ? selection : query;
  return (
    <>
      <Menu
        label="Extract all"
        icon="download"
        items={[
          ...(count > 0 ? extractItems(query.filter ? `The ${grouped(count)} shown` : "Everything", query) : []),
          ...(sizeOf(ranges) > 0 ? extractItems(`The ${grouped(sizeOf(ranges))} selected`, selection) : []),
        ]}
      />
      <Menu
        label="More for these entries"
        icon="more"
        compact
        items={copyItems("Listing", (markup) => engine.listSnippet(listing, markup))}
      />
    </>
  );
}
