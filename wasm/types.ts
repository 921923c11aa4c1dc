// The answers of the C++ library, as src/session writes them.

/** A file's id, then an entry's index in each archive on the way down: "3/120/5". */
export type Address = string;
/** "" is everything, "dir:" and a path is a folder, and an address is an archive. */
export type Scope = string;

export type ErrorKind =
  "malformed" | "unsupported" | "limit" | "needs-password" | "wrong-password" | "not-found" | "invalid" | "io";

export interface Failure {
  kind: ErrorKind;
  message: string;
  offset?: number;
}

export interface Fact {
  label: string;
  text: string;
  count?: number;
}

export type Severity = "note" | "warning" | "error";

export interface Diagnostic {
  severity: Severity;
  message: string;
  offset?: number;
  line?: number;
  path?: string;
}

export interface Named {
  address: Address;
  name: string;
  /** The path of the folder or archive that holds it. */
  location: string;
}

export interface Page<Row> {
  count: number;
  rows: Row[];
}

export interface SourceRow {
  kind: "folder" | "archive" | "file";
  scope: Scope;
  name: string;
  depth: number;
  entries?: number;
  nameless?: number;
  locked?: true;
  error?: string;
}

export interface ArchiveInfo extends Named {
  format: string;
  size: number;
  entries: number;
  nameless: number;
  compressed: boolean;
  encrypted: boolean;
  locked: boolean;
  decimalPassword: boolean;
  moduleId: number;
  facts: Fact[];
  diagnostics: Diagnostic[];
}

export type SortKey = "name" | "type" | "size" | "location";

export interface ListingQuery {
  scope: Scope;
  filter?: string;
  /** Without it, entries come in their stored order. */
  sort?: SortKey;
  descending?: boolean;
}

export interface Selection extends ListingQuery {
  /** Pairs of first and end row. Without them, every row. */
  ranges?: readonly number[];
  /** Globs, of which a name has to match one. */
  patterns?: readonly string[];
}

export interface EntryRow extends Named {
  size: number;
  type: string;
  offset?: number;
  storedSize?: number;
  archive?: true;
  locked?: true;
  nameless?: true;
  edited?: true;
  error?: string;
}

export type ViewName = "summary" | "outline" | "table" | "image" | "model" | "curves" | "fields" | "text" | "hex";
export type ExportFormat = "json" | "xml" | "csv" | "txt" | "png" | "glb";

export interface Description extends Named {
  /** The archives around it, the outermost first, and then itself. */
  trail: Named[];
  archive: boolean;
  size: number;
  format: string;
  /** What its name means by BioWare's conventions. */
  nameParts: { text: string; meaning: string }[];
  editable: boolean;
  facts: Fact[];
  diagnostics: Diagnostic[];
  views: ViewName[];
  exports: ExportFormat[];
  error?: Failure;
}

/** What a value's role tells about it. */
export interface Meaning {
  talk?: string;
  link?: Address;
  color?: (number | string)[];
}

export type ByteRange = [offset: number, size: number];

export interface FieldInfo extends Meaning {
  path: string;
  label: string;
  id?: number;
  type: string;
  kind: "value" | "struct" | "list" | "talk" | "link" | "broken";
  depth: number;
  children: number;
  value?: string;
  note?: string;
  line?: number;
  talkId?: number;
  editable?: true;
  edited?: true;
  record?: ByteRange;
  data?: ByteRange;
}

export interface TreeRow extends FieldInfo {
  open: boolean;
  position: number;
  siblings: number;
}

export interface Revealed {
  row: number;
  path: string;
}

export type Markup = "plain" | "markdown" | "bbcode";

export interface Edit {
  path: string;
  text: string;
}

export interface ExtractionPlan {
  files: number;
  bytes: number;
  batches: number;
  renamed: string[];
}

export type ErfVersion = "2.0" | "2.2" | "3.0";

export interface PackChange {
  /** An entry of the base archive. Without it, one is added. */
  entry?: Address;
  name?: string;
  content?: Address;
  remove?: boolean;
}

/** What is left out is kept from the base archive. */
export interface PackOrder {
  base?: Address;
  changes: readonly PackChange[];
  format?: ErfVersion;
  compress?: boolean;
  /** Empty for no encryption. */
  password?: string;
  moduleId?: number;
  /** In seconds since 1970. */
  date: number;
}

export interface Chunk {
  /** Empty where the output is one file. */
  file: string;
  position: number;
  /** They lie in WebAssembly memory, and are valid until the next call. */
  bytes: Uint8Array<ArrayBuffer>;
  ends: boolean;
  discards?: true;
  /** Bytes of input so far. */
  done: number;
}

export interface OutputTotals {
  done: number;
  files: number;
  failures: string[];
}

/** A spot in a resource: a field's path, a line of its text, or a row of its table. */
export interface Located extends Named {
  field?: string;
  line?: number;
  row?: number;
}

/** What searches, references, conflicts, checks and comparisons find. */
export interface Finding extends Located {
  kind: string;
  severity?: Severity;
  /** The spot, for people. */
  label: string;
  /** The value, or the message. */
  text: string;
  /** Of a change. */
  before?: string;
  advice?: string;
  related: (Located & { note: string })[];
}

export interface Findings {
  findings: Finding[];
  /** What could not be looked into, and why. */
  skipped: string[];
  /** The number of resources that were. */
  examined: number;
}

export type JobRequest =
  | [kind: "search", text: string, field: string, type: string]
  | [kind: "references", address: Address]
  | [kind: "references-of" | "referrers", name: string]
  | [kind: "compare", a: Scope, b: Scope]
  | [kind: "conflicts" | "problems" | "names"];

export interface MergedTable {
  prefix: string;
  files: number;
  rows: number;
  /** The rows whose id another row has too. */
  clashing: number;
}

export interface MergedRow extends Located {
  cells: (Meaning & { value: string })[];
  clash?: "wins" | "hidden" | "undecided";
  rule?: string;
}
