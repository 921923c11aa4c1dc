// The types of the JavaScript API. What is published here stays: later releases only add to it.

export type Severity = "note" | "warning" | "error";
/** Of a rule of the game: seen in play, only reported, or not known. */
export type Certainty = "seen" | "reported" | "unknown";
export type ExportFormat = "json" | "xml" | "csv" | "txt" | "nss" | "png" | "glb";
export type ImportFormat = "gff" | "gda" | "tlk" | "dds";
export type ColumnType = "int" | "float" | "string" | "resource" | "bool" | "comment";
export type ErfVersion = "2.0" | "2.2" | "3.0";

export interface Diagnostic {
  severity: Severity;
  message: string;
  offset?: number;
  line?: number;
  path?: string;
}

/** The path of a file or folder, or a file in memory. */
export type Input = string | { name: string; bytes: Uint8Array };

export interface OpenOptions {
  /** For encrypted archives that you own or have permission to open. */
  password?: string | undefined;
  /** More places where references are looked up: talk tables, the parts of a model. */
  with?: readonly Input[] | undefined;
  /** A list of names, one a line, for the nameless entries of Dragon Age II. */
  names?: Input | undefined;
  /** The code page of 8-bit text, such as `windows-1251`. Without it, each file is read as it declares. */
  encoding?: string | undefined;
  /** The UID of the campaign that the game is taken to be running. The default is `Single Player`. */
  campaign?: string | undefined;
  /** The game's language. The default is `en-us`. */
  language?: string | undefined;
}

export interface Control {
  signal?: AbortSignal | undefined;
  /** From 0 to 1. */
  onProgress?: ((share: number) => void) | undefined;
}

export interface ReportControl extends Control {
  /** Gets the findings while the work goes on, in the order that the report will have. */
  onFindings?: ((findings: ReportItem[]) => void) | undefined;
}

export interface Entry {
  name: string;
  size: number;
  /** A plain description of its kind. */
  type: string;
  /** The folder or archive that holds it. */
  location: string;
  offset?: number;
  storedSize?: number;
  locked?: true;
  /** Its name is its hash. */
  nameless?: true;
  /** What is wrong with it. */
  error?: string;
}

export interface Info {
  name: string;
  format: string;
  size: number;
  /** Headline counts and header facts by label, such as `entries`, `fields`, `rows` and `triangles`. */
  facts: Record<string, number | string>;
  diagnostics: Diagnostic[];
}

export interface Field {
  path: string;
  name: string;
  type: string;
  /** Exact, as text. Absent for a struct, a list or a null. */
  value?: string;
  /** The number of fields or items below it. */
  children: number;
  /** Of a talk string, with its text if a talk table that has it is open. */
  talkId?: number;
  talk?: string;
}

export interface ExtractOptions extends Control {
  /** Globs such as `*.uti`, without letter case. Each has to match something. */
  patterns?: readonly string[] | undefined;
  /** Replace files that exist. */
  force?: boolean | undefined;
}

export interface Extracted {
  files: number;
  /** Names that were changed to be safe. */
  renamed: string[];
  /** Entries that are faulty. The others were extracted. */
  failures: string[];
}

export interface Converted {
  bytes: Uint8Array;
  /** Parts of a model that were not found. */
  missing: string[];
  /** Of a game file that was made: its usual name, and what was lost or may not work. */
  name?: string;
  notes?: string[];
}

export interface ConvertOptions {
  /** Of a workbook with several. */
  sheet?: string | undefined;
  /** For `csv`: with a second row of types. */
  withTypes?: boolean | undefined;
  /** For `gda`: one for each column, where the sheet has no row of types and no open table tells them. */
  types?: readonly ColumnType[] | undefined;
  /** For `gda`: the name of the table to be, without its extension, if that is not the sheet's. */
  name?: string | undefined;
  /** For `tlk`: 0.2 for Origins, which is the default, or 0.5 for Dragon Age II. */
  version?: "0.2" | "0.5" | undefined;
  /** For `dds`. The default is DXT1, or DXT5 for a picture with transparency. */
  pixels?: "dxt1" | "dxt5" | "uncompressed" | undefined;
  /** For `dds`. The default is true. */
  mipmaps?: boolean | undefined;
  /** For `convertTo`, which does not give the notes. */
  onNote?: ((note: string) => void) | undefined;
}

/** As in RFC 6902, with the paths of fields or the names of entries. An entry's value is `{ file }`. */
export type PatchOperation =
  | { op: "add" | "replace"; path: string; value: unknown }
  | { op: "remove"; path: string }
  | { op: "copy" | "move"; from: string; path: string };

/** What is left out stays as the folder's Manifest.xml has it, or gets the usual value. */
export interface AddInOptions {
  uid?: string | undefined;
  title?: string | undefined;
  description?: string | undefined;
  author?: string | undefined;
  version?: string | undefined;
  url?: string | undefined;
  /** The campaign that its `module` folder is for. */
  campaign?: string | undefined;
  priority?: number | string | undefined;
}

export interface PackOptions extends Control {
  /** The default is 2.0, or 2.2 with compression or a password. */
  format?: ErfVersion | undefined;
  compress?: boolean | undefined;
  /** A decimal number, for V2.2's Blowfish. */
  password?: string | undefined;
  /** The default is SOURCE_DATE_EPOCH, or else now. */
  date?: Date | undefined;
  /** For an output that ends in `.dazip`. */
  addIn?: AddInOptions | undefined;
}

/** A file, or an entry of an archive. */
export interface Resource {
  info(): Info;
  /** The entries of an archive. */
  entries(): Entry[];
  /** By name, without letter case. `inner.erf/sword.uti` leads through a nested archive. */
  entry(name: string): Resource;
  bytes(): Uint8Array;
  /** The bytes a few megabytes at a time, for an entry of any size. */
  chunks(): Iterable<Uint8Array>;
  /** `path` is names, GFF4 ids or list indices joined by `/`. */
  get(path: string): Field;
  /** A field and all below it, as the JSON of `convert`. */
  getJson(path: string): string;
  /** An item, a creature, a placeable, a merchant, an area, a face or a save in a player's words. */
  card(): CardReport;
  /** Changes a value in memory. The file on disk is never changed. */
  set(path: string, value: string): void;
  /** Applies a patch in memory, all of it or nothing. A string is the path of a patch file. */
  edit(patch: readonly PatchOperation[] | string): void;
  /** Replaces the text of XML or any text file in memory. Its encoding and line ends are kept. */
  setText(text: string): void;
  /** Replaces a texture in memory by a PNG, TGA or DDS, in the texture's own format. It gives what was lost. */
  setPicture(picture: Input): string[];
  /** Of a spreadsheet, those that make tables. */
  worksheets(): string[];
  /** Writes it with its changes to a new file. An archive stays the kind that it is, with all changes inside it. */
  save(path: string, control?: Control): Promise<void>;
  convert(to: ExportFormat | ImportFormat, options?: ConvertOptions): Converted;
  /** The same, written to a new file. It gives the missing parts. */
  convertTo(path: string, to: ExportFormat | ImportFormat, options?: ConvertOptions): Promise<string[]>;
  /** Its fields a piece at a time, so that the whole is never in memory. Read one export to its end before another. */
  exportChunks(to: "json" | "xml"): Iterable<Uint8Array>;
  extract(folder: string, options?: ExtractOptions): Promise<Extracted>;
  /** Releases the file, for this resource and all that came from it. */
  close(): void;
}

export interface Place {
  /** Through folders and archives: `location`, a slash and `name`. */
  path: string;
  name: string;
  location: string;
  /** A field's path, as `get` takes it. */
  field?: string;
  line?: number;
  /** A row of a table, from 0. */
  row?: number;
}

export interface ReportItem extends Place {
  /** A stable word: see docs/command-line.md. */
  kind: string;
  severity?: Severity;
  /** The spot in the resource, for people. */
  label: string;
  /** The value, the message, or a change's new value. */
  text: string;
  /** A change's old value. */
  before?: string;
  /** What to do about a problem. */
  advice?: string;
  /** A link's target, the copies of a conflict, the other rows of a clash. */
  related: RelatedPlace[];
  /** How sure the game's rule is that it rests on. */
  certainty?: Certainty;
  /** What the player would see of a problem. */
  effect?: string;
  /** An add-in, a subfolder of `override`, a download, or the game. */
  mod?: string;
  /** Of a card's line: its headings, joined by ` > `, and what it says in smaller print. */
  section?: string;
  note?: string;
}

export interface CardReport {
  title: string;
  description: string;
  /** Their kind is `line`. What a line names is related. */
  lines: ReportItem[];
}

/** `member` is a name, a tag or a template, and the hero without it. Money is in copper, or as in `3g 69s`. */
export type SaveChange =
  | { money: number | string }
  | { stat: number | string; value: number | string; member?: string | undefined }
  | { learn: number | string; member?: string | undefined }
  | { forget: number | string; member?: string | undefined }
  | { approval: number | string; member?: string | undefined }
  | { give: Input }
  | { dropAddIn: string }
  | { face: Input };

export interface SaveOptions extends OpenOptions, Control {
  /** Its name on the load screen. */
  title?: string | undefined;
}

/** New files, by their paths in the folder or ZIP that was written. */
export interface Written {
  files: string[];
  /** What a change risks, or could not take into account. */
  notes: string[];
}

export interface RelatedPlace extends Place {
  note: string;
  mod?: string;
  /** A copy with other content is loaded in its place. */
  hidden?: boolean | undefined;
  /** It is the one to compare with. */
  rival?: boolean | undefined;
}

export interface Report {
  findings: ReportItem[];
  /** What could not be looked into, and why. */
  skipped: string[];
  /** The number of resources that were. */
  examined: number;
  /** The campaign and language that a report about the game holds for. */
  scope?: string;
  /** Of two saves: a sentence for the whole, and then one for each change, in a player's words. */
  meaning?: string[];
}

export interface PreviewOptions extends OpenOptions {
  /** The download's options, by name or id. Without them, those that it suggests. */
  pick?: readonly string[] | undefined;
}

export interface OptionGroup {
  name: string;
  takesOne: boolean;
  needsOne: boolean;
  options: { id: string; name: string; description: string; isChosen: boolean }[];
}

/** The kinds are `new`, `replaces`, `hidden` and `not-loaded`, whose label is where the file goes, and those of `check`. */
export interface Preview extends Report {
  verdict: string;
  /** What it holds and touches. */
  contents: string[];
  groups: OptionGroup[];
  /** Its files that would not be installed. */
  leftOut: string[];
}

export interface MergeOptions extends OpenOptions {
  /** The file that the inputs were made from. Without it, every difference is a conflict. */
  base?: Input | undefined;
  /** The input that wins the conflicts, from 1. */
  prefer?: number | undefined;
}

export interface MergeResult {
  isWritten: boolean;
  /** `before` is the base's value, and each input's is the `note` of a related place. */
  conflicts: ReportItem[];
}

/** It has no files if there was nothing to mend. */
export interface Fixed extends Written {
  title: string;
  /** What it should change too, and cannot. */
  unfollowed: string[];
  /** The problems that are mended, new and still there, once it is laid over what is open. */
  gone: string[];
  came: string[];
  remaining: string[];
  /** What the game's order says of a patch. */
  winner?: string | undefined;
}

export interface MergedTable {
  /** The rows that the game uses, by id. */
  csv: string;
  /** The files that are left out, and what is not sure. */
  notes: string[];
}

export interface SearchOptions extends ReportControl {
  /** A part of a field's or column's name, or a GFF4 id. */
  field?: string | undefined;
  /** `string`, `int`, `float`, `number`, or a part of any type's name. */
  type?: string | undefined;
}

/** Files and folders as one. */
export interface Collection {
  /** Of one archive, its own entries. Otherwise every archive's entries stand in for it, and a bad one is marked. */
  entries(): Entry[];
  /** What could not be read, and what is still locked. */
  faults(): string[];
  search(text: string, options?: SearchOptions): Promise<Report>;
  /** What the resources of this name refer to. */
  references(name: string, control?: ReportControl): Promise<Report>;
  /** What refers to this name. */
  referrers(name: string, control?: ReportControl): Promise<Report>;
  conflicts(control?: ReportControl): Promise<Report>;
  check(control?: ReportControl): Promise<Report>;
  /** Every copy of a name, in the game's order: `winner`, `hidden` or `not-loaded`, with the reason. */
  which(name: string): Report;
  /** The merged table (M2DA) of a prefix. */
  table(prefix: string): MergedTable;
  close(): void;
}
