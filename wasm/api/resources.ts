import { type Core, markupCode, parse, parseWithBytes } from "../core.ts";
import type * as T from "../types.ts";

type Revealed = T.Revealed | null;

export function resourcesApi(core: Core) {
  return {
    describe: (address: T.Address) => parse<T.Description>(core.describe(address)),
    readBytes: (address: T.Address, offset: number, count: number) =>
      parseWithBytes(core, core.readBytes(address, offset, count)).bytes,
    /** `missing` names the parts of a model that are not open. */
    convert(address: T.Address, to: T.ExportFormat) {
      const { value, bytes } = parseWithBytes<string[]>(core, core.convert(address, to));
      return { bytes, missing: value };
    },
    /** Replaces a resource's whole log of edits. */
    setEdits: (address: T.Address, edits: readonly T.Edit[]) =>
      parse<null>(
        core.setEdits(
          address,
          edits.flatMap((edit) => [edit.path, edit.text]),
        ),
      ),

    treeRows: (address: T.Address, start: number, count: number) =>
      parse<T.Page<T.TreeRow>>(core.treeRows(address, start, count)),
    treeSetOpen: (address: T.Address, row: number, open: boolean) => parse<null>(core.treeSetOpen(address, row, open)),
    treeOpenAll: (address: T.Address, row = -1) => parse<null>(core.treeOpenAll(address, row)),
    treeCloseAll: (address: T.Address) => parse<null>(core.treeCloseAll(address)),
    treeRevealPath: (address: T.Address, path: string) => parse<Revealed>(core.treeRevealPath(address, path)),
    treeRevealByte: (address: T.Address, offset: number) => parse<Revealed>(core.treeRevealByte(address, offset)),
    treeRevealTarget: (address: T.Address, link: string) => parse<Revealed>(core.treeRevealTarget(address, link)),
    treeRevealMatch: (address: T.Address, query: string, ordinal: number) =>
      parse<Revealed>(core.treeRevealMatch(address, query, ordinal)),
    treeCountMatches: (address: T.Address, query: string) => parse<number>(core.treeCountMatches(address, query)),

    field: (address: T.Address, path: string) => parse<T.FieldInfo & { namedPath: string }>(core.field(address, path)),
    fieldJson: (address: T.Address, path: string) => parse<string>(core.fieldJson(address, path)),
    fieldSnippet: (address: T.Address, path: string, markup: T.Markup) =>
      parse<string>(core.fieldSnippet(address, path, markupCode(markup))),
  };
}
