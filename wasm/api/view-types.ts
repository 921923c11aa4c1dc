// Requests and answers of the views: tables, pictures, texts, conversations and cards.
import type { Address, Meaning, Page } from "../types.ts";

export interface TableRequest {
  address: Address;
  filter: string;
  sort?: { column: number; descending: boolean } | undefined;
  /** Each names any column that has its hash. */
  columnNames: readonly string[];
}

export interface TableColumn {
  name: string;
  type: string;
  help?: string;
  hash?: number;
  /** Its name is not known, and its hash stands in. */
  unnamed?: true;
  talkIds?: true;
  /** In characters, going by some of its cells. */
  widest: number;
}

export interface TableCell extends Meaning {
  value?: string;
  note?: string;
  edited?: true;
}

export interface TablePage extends Page<TableCell[]> {
  unfiltered: number;
}

export interface CellPlace {
  row: number;
  column: number;
}

/** Both ends are part of it. */
export interface CellRange {
  top: number;
  left: number;
  bottom: number;
  right: number;
}

/** In the order of the library's enumeration. */
export const CHANNELS = ["all", "color", "red", "green", "blue", "alpha", "normal"] as const;
export type Channels = (typeof CHANNELS)[number];

export interface ImageInfo {
  width: number;
  height: number;
  levels: number;
  faces: number;
  hasAlpha: boolean;
  best: Channels;
}

export interface SurfaceRequest {
  address: Address;
  level: number;
  face: number;
  channels: Channels;
}

export interface Surface {
  width: number;
  height: number;
  rgba: Uint8Array<ArrayBuffer>;
}

export interface TextSpan {
  text: string;
  color?: "comment" | "keyword" | "type" | "string" | "number" | "directive" | "name" | "label";
  link?: Address;
}

export interface TextRow {
  /** Absent where the row continues a very long line. */
  line?: number;
  spans: TextSpan[];
}

export interface TextPage extends Page<TextRow> {
  widest: number;
}

/** `index`, `parent` and `linkTo` count all rows, also those that are folded away. */
export interface OutlineRow {
  index: number;
  parent?: number;
  linkTo?: number;
  line: number;
  depth: number;
  path: string;
  /** Absent where nothing follows. */
  open?: boolean;
  speaker: string;
  listener?: string;
  player?: true;
  talkId?: number;
  talk?: string;
  inline?: string;
  condition?: string;
  action?: string;
  remarks: string[];
}

export interface OutlinePage extends Page<OutlineRow> {
  actionAtEnd?: string;
}

export interface CardItem {
  label: string;
  text: string;
  note?: string;
  path?: string;
  /** The name of the file that `path` is in, if it is another. */
  resource?: string;
}

export interface Card {
  title: string;
  description?: string;
  picture?: string;
  sections: { title: string; items: CardItem[] }[];
}

export interface Summary {
  cards: Card[];
  /** Of the pictures and resources that are open, by name. */
  addresses: Record<string, Address>;
}
