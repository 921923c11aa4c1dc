import { type Core, markupCode, parse } from "../core.ts";
import type * as T from "../types.ts";

/** Fills `into` from a file, or says why it cannot. */
export type ReadFunction = (offset: number, into: Uint8Array<ArrayBuffer>) => string | undefined;

const TREATMENTS = ["by-extension", "by-content", "hidden"] as const;
/** How to tell whether a file is an archive. A hidden file is only an input for packing. */
export type Treatment = (typeof TREATMENTS)[number];

export function archivesApi(core: Core) {
  /** Opens a few more archives, and says how many are waiting. */
  const indexSome = () => parse<number>(core.indexSome());
  return {
    addFile(id: number, path: string, size: number, treatment: Treatment, read: ReadFunction) {
      core.addFile(id, path, size, TREATMENTS.indexOf(treatment), read);
    },
    removeFile: (id: number) => parse<null>(core.removeFile(id)),
    indexSome,
    indexAll() {
      while (indexSome() > 0);
    },
    memorySize: () => core.memorySize(),
    sources: () => parse<{ files: number; rows: T.SourceRow[] }>(core.sources()),
    archiveInfo: (address: T.Address) => parse<T.ArchiveInfo>(core.archiveInfo(address)),
    unlock: (address: T.Address, password: string) => parse<null>(core.unlock(address, password)),
    findEntry: (archive: T.Address, entry: string) => parse<T.Address>(core.findEntry(archive, entry)),
    findFile: (name: string) => parse<T.Address | null>(core.findFile(name)),
    languages: () => parse<{ all: string[]; chosen: string }>(core.languages()),
    chooseLanguage: (language: string) => parse<null>(core.chooseLanguage(language)),

    listRows: (query: T.ListingQuery, start: number, count: number) =>
      parse<T.Page<T.EntryRow> & { unfiltered: number }>(core.listRows(query, start, count)),
    listRowOf: (query: T.ListingQuery, address: T.Address) => parse<number | null>(core.listRowOf(query, address)),
    listSnippet: (selection: T.Selection, markup: T.Markup) =>
      parse<string>(core.listSnippet(selection, markupCode(markup))),
    /** It gives the number of entries that the list has named. */
    recoverListedNames: (list: T.Address) => parse<number>(core.recoverListedNames(list)),
    /** The first row is the heading. */
    reportSnippet: (rows: string[][], markup: T.Markup) =>
      parse<string>(core.reportSnippet(rows.flat(), rows[0]?.length ?? 1, markupCode(markup))),
    findNames: (typed: string, most: number) => parse<T.Page<T.EntryRow>>(core.findNames(typed, most)),
  };
}
