// The options of a conversion, as the engine takes them.
import { invalid } from "../error.ts";
import type { Address, ImportFormat, Importing } from "../types.ts";
import type { ConvertOptions } from "./api.ts";

const IMPORTS: readonly string[] = ["gff", "gda", "tlk", "dds"] satisfies ImportFormat[];
const TALK_KINDS = { "0.2": "listed", "0.5": "huffman" } as const;

export function isImport(to: string): to is ImportFormat {
  return IMPORTS.includes(to);
}

export function importingOf(address: Address, to: ImportFormat, options: ConvertOptions): Importing {
  const { sheet, name, types, pixels, mipmaps, version = "0.2" } = options;
  if (!Object.hasOwn(TALK_KINDS, version))
    throw invalid(`the talk tables that are written are 0.2 and 0.5, not ${version}`);
  return {
    address,
    to,
    sheet,
    tableName: name,
    types: types && [...types],
    pixels,
    mipmaps,
    talkKind: TALK_KINDS[version],
  };
}
