import type { EntryRow, ListQuery, Scope, Selection } from "../../wasm/types.ts";
import { Menu, type MenuItems } from "../components/Menu.tsx";
import { addEntries, removeEntries, renameEntry, replaceEntry } from "../editing/entry-changes.tsx";
import { openNewArchiveDialog, openPackDialog } from "../editing/open-dialogs.ts";
import { fileNameOf, grouped, stemOf } from "../format.ts";
import { loadMaking } from "../making/MakeButtons.tsx";
import { compareItems } from "../reports/compare.ts";
import { archiveOf, isAddress } from "../state/addresses.ts";

import { engine } from "../state/engine.ts";
import { sources } from "../state/files.ts";
import { openBeside, openInTab, openResource, openScope, show } from "../state/place.ts";
import { extractAsZip, extractIntoFolder, extractOne } from "../transfer/extract.tsx";
import { chooseFiles } from "../transfer/incoming.ts";
import { copyItems, copyText } from "../transfer/outgoing.ts";
import { reportFault } from "../viewer/report-fault.ts";
import { type Ranges, sizeOf } from "./selection.ts";

function extractItems(what: string, rows: Selection, stem: string): MenuItems {
  return [
    window.showDirectoryPicker && { label: `${what} to a folder…`, run: () => extractIntoFolder(rows) },
    { label: `${what} as a ZIP`, run: () => extractAsZip(rows, stem) },
  ];
}

function archiveItems(selection: Selection, count: number, selected: () => Promise<EntryRow[]>): MenuItems {
  const withFirst = (action: (entry: EntryRow) => Promise<unknown>) => async () => {
    const [entry] = await selected();
    if (entry) await action(entry);
  };
  return [
    { label: "Add files…", run: async () => addEntries(selection.scope, await chooseFiles({ multiple: true })) },
    count === 1 && { label: "Replace with a file…", run: withFirst(replaceEntry) },
    count === 1 && { label: "Rename…", run: withFirst(renameEntry) },
    count > 0 && {
      label: count === 1 ? "Remove" : `Remove ${grouped(count)} files`,
      run: () => removeEntries(selection),
    },
    { label: "Save a copy of the archive…", run: () => openPackDialog(selection.scope) },
  ];
}

async function entriesIn(query: ListQuery, ranges: Ranges): Promise<EntryRow[]> {
  const pages = ranges.map(([first, end]) => engine.listRows({ ...query, start: first, count: end - first }));
  return (await Promise.all(pages)).flatMap(({ rows }) => rows);
}

async function compareTwo(query: ListQuery, ranges: Ranges) {
  const [a, b] = await entriesIn(query, ranges);
  if (a && b) show({ compare: [a.address, b.address] });
}

const nameOf = (scope: Scope) => sources.value.rows.find((row) => row.scope === scope)?.name ?? "files";

/** For a right click on an entry, which is among those selected. */
export function entryMenu(entry: EntryRow, query: ListQuery, ranges: Ranges): MenuItems {
  const { address } = entry;
  const selection: Selection = { ...query, ranges: ranges.flat() };
  const size = sizeOf(ranges);
  if (size > 1) {
    return [
      ...extractItems(`Extract the ${grouped(size)} selected`, selection, stemOf(nameOf(query.scope))),
      { label: "Pack the selected into a new ERF…", run: () => openNewArchiveDialog(selection) },
      size === 2 && { label: "Compare the two selected", run: () => compareTwo(query, ranges) },
      isAddress(query.scope) && {
        label: `Remove ${grouped(size)} files`,
        apart: true,
        run: () => removeEntries(selection),
      },
    ];
  }
  const isInArchive = archiveOf(address) !== "";
  return [
    entry.archive && { label: "Show its files", run: () => openScope(address) },
    { label: "Open in a new tab", run: () => openInTab(address) },
    !entry.archive && { label: "Open to the side", run: () => openBeside(address) },
    { label: "Extract", apart: true, run: () => extractOne(entry) },
    { label: "Copy its name", run: () => copyText(fileNameOf(entry.name), "Name") },
    !entry.archive && { label: "Show what uses it", run: () => openResource(address, { view: "references" }) },
    ...compareItems(address, fileNameOf(entry.name), entry.archive ?? false),
    isInArchive && { label: "Replace with a file…", apart: true, run: () => replaceEntry(entry) },
    isInArchive && { label: "Rename…", run: () => renameEntry(entry) },
    isInArchive && { label: "Remove", run: () => removeEntries(selection) },
    { label: "This file reads wrong…", apart: true, run: () => reportFault(address) },
  ];
}

export function EntryActions({ query, ranges, count }: { query: ListQuery; ranges: Ranges; count: number }) {
  const { scope } = query;
  const selection: Selection = { ...query, ranges: ranges.flat() };
  const size = sizeOf(ranges);
  const name = nameOf(scope);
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
        label="More for these files"
        icon="more"
        compact
        items={[
          ...(isAddress(scope) ? archiveItems(selection, size, () => entriesIn(query, ranges)) : []),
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
          size === 2 && { label: "Compare the two selected", apart: true, run: () => compareTwo(query, ranges) },
          ...(scope !== "" && size !== 2 ? compareItems(scope, name, true) : []),
          ...copyItems("Listing", (markup) => engine.listSnippet({ ...(size > 1 ? selection : query), markup })),
        ]}
      />
    </>
  );
}
