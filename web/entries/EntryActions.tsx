import type { EntryRow, ListQuery, Selection } from "../../wasm/types.ts";
import { Menu, type MenuItem } from "../components/Menu.tsx";
import { addEntries, removeEntries, renameEntry, replaceEntry } from "../editing/entry-changes.tsx";
import { openNewArchiveDialog, openPackDialog } from "../editing/open-dialogs.ts";
import { grouped, stemOf } from "../format.ts";
import { loadMaking } from "../making/MakeButtons.tsx";
import { compareItems } from "../reports/compare.ts";
import { isAddress } from "../state/addresses.ts";

import { engine } from "../state/engine.ts";
import { sources } from "../state/files.ts";
import { show } from "../state/place.ts";
import { extractAsZip, extractIntoFolder } from "../transfer/extract.tsx";
import { chooseFiles } from "../transfer/incoming.ts";
import { copyItems } from "../transfer/outgoing.ts";
import { type Ranges, sizeOf } from "./selection.ts";

type Items = (MenuItem | false | undefined)[];

function extractItems(what: string, rows: Selection, stem: string): Items {
  return [
    window.showDirectoryPicker && { label: `${what} to a folder…`, run: () => extractIntoFolder(rows) },
    { label: `${what} as a ZIP`, run: () => extractAsZip(rows, stem) },
  ];
}

function archiveItems(selection: Selection, count: number, selected: () => Promise<EntryRow[]>): Items {
  const withFirst = (action: (entry: EntryRow) => Promise<unknown>) => async () => {
    const [entry] = await selected();
    if (entry) await action(entry);
  };
  return [
    { label: "Add files…", run: async () => addEntries(selection.scope, await chooseFiles({ multiple: true })) },
    count === 1 && { label: "Replace with a file…", run: withFirst(replaceEntry) },
    count === 1 && { label: "Rename…", run: withFirst(renameEntry) },
    count > 0 && {
      label: count === 1 ? "Remove" : `Remove ${grouped(count)} entries`,
      run: () => removeEntries(selection),
    },
    { label: "Save a copy of the archive…", run: () => openPackDialog(selection.scope) },
  ];
}

export function EntryActions({ query, ranges, count }: { query: ListQuery; ranges: Ranges; count: number }) {
  const { scope } = query;
  const selection: Selection = { ...query, ranges: ranges.flat() };
  const size = sizeOf(ranges);
  const name = sources.value.rows.find((row) => row.scope === scope)?.name ?? "files";
  const selected = async () =>
    (
      await Promise.all(ranges.map(([first, end]) => engine.listRows({ ...query, start: first, count: end - first })))
    ).flatMap(({ rows }) => rows);

  const compareTwo = async () => {
    const [a, b] = await selected();
    if (a && b) show({ compare: [a.address, b.address] });
  };
  return (
    <>
      <Menu
        label="Extract all"
        icon="download"
        items={[
          ...(count > 0
            ? extractItems(query.filter ? `The ${grouped(count)} shown` : "Everything", query, stemOf(name))
            : []),
          ...(size > 0 ? extractItems(`The ${grouped(size)} selected`, selection, stemOf(name)) : []),
        ]}
      />
      <Menu
        label="More for these entries"
        icon="more"
        compact
        items={[
          ...(isAddress(scope) ? archiveItems(selection, size, selected) : []),
          count > 0 && {
            label: `Pack ${size > 1 ? "the selected" : "those shown"} into a new ERF…`,
            run: () => openNewArchiveDialog(size > 1 ? selection : query),
          },
          scope.startsWith("dir:") && {
            label: "Pack this folder as a DAZIP…",
            run: async () => (await loadMaking()).packDazip(scope.slice("dir:".length)),
          },
          scope.startsWith("dir:") && {
            label: "Preview this folder as a download",
            run: () => show({ preview: scope }),
          },
          size === 2 && { label: "Compare the two selected", apart: true, run: compareTwo },
          ...(scope !== "" && size !== 2 ? compareItems(scope, name, true) : []),
          ...copyItems("Listing", (markup) => engine.listSnippet({ ...(size > 1 ? selection : query), markup })),
        ]}
      />
    </>
  );
}
