import { existsSync } from "node:fs";
import { dirname, parse, resolve } from "node:path";
import { ErfscopeError } from "../error.ts";
import type { Address, EntryRow, Fact, Scope } from "../types.ts";
import type {
  Control,
  Converted,
  ConvertOptions,
  Entry,
  ExportFormat,
  ExtractOptions,
  Field,
  ImportFormat,
  Info,
  Input,
  PatchOperation,
  Resource,
} from "./api.ts";
import { cardReport } from "./cards.ts";
import { extract } from "./extract.ts";
import type { Host } from "./host.ts";
import { importingOf, isImport } from "./importing.ts";
import { writeFile, writeOutput } from "./writing.ts";

const CHUNK = 4 << 20;
const ROWS_AT_ONCE = 10_000;

function entryOf({ name, location, size, type, error, offset, storedSize, locked, nameless }: EntryRow): Entry {
  return {
    name,
    location,
    size,
    type,
    ...(error !== undefined && { error }),
    ...(offset !== undefined && { offset }),
    ...(storedSize !== undefined && { storedSize }),
    ...(locked && { locked }),
    ...(nameless && { nameless }),
  };
}

export function entriesOf({ engine }: Host, scope: Scope): Entry[] {
  const entries: Entry[] = [];
  for (let count = 1; entries.length < count; ) {
    const page = engine.listRows({ scope, start: entries.length, count: ROWS_AT_ONCE });
    count = page.count;
    entries.push(...page.rows.map(entryOf));
  }
  return entries;
}

function byLabel(facts: Fact[]) {
  return Object.fromEntries(facts.map((fact) => [fact.label, fact.count ?? fact.text]));
}

export class OpenResource implements Resource {
  readonly host: Host;
  readonly address: Address;

  constructor(host: Host, address: Address) {
    this.host = host;
    this.address = address;
  }

  info(): Info {
    const { archive, error, name, format, size, facts, diagnostics } = this.host.engine.describe({
      address: this.address,
    });
    if (error) throw new ErfscopeError(error);
    if (!archive) return { name, format, size, facts: byLabel(facts), diagnostics };
    const info = this.host.engine.archiveInfo({ address: this.address });
    return {
      name,
      format: info.format,
      size,
      facts: { entries: info.entries, ...byLabel(info.facts) },
      diagnostics: info.diagnostics,
    };
  }

  entries() {
    return entriesOf(this.host, this.address);
  }

  entry(name: string) {
    return new OpenResource(this.host, this.host.engine.findEntry({ address: this.address, path: name }));
  }

  *chunks() {
    this.host.engine.verify({ address: this.address });
    for (let offset = 0; ; offset += CHUNK) {
      const chunk = this.host.engine.readBytes({ address: this.address, offset, count: CHUNK }).bytes;
      if (chunk.length > 0) yield chunk;
      if (chunk.length < CHUNK) return;
    }
  }

  bytes() {
    return Buffer.concat([...this.chunks()]);
  }

  get(path: string): Field {
    const field = this.host.engine.field({ address: this.address, path });
    const { label, type, value, children, talkId, talk } = field;
    if (field.kind === "broken")
      throw new ErfscopeError({ kind: "malformed", message: `${field.namedPath}: ${value}` });
    return {
      path: field.path,
      name: label,
      type,
      children,
      ...(value !== undefined && { value }),
      ...(talkId !== undefined && { talkId }),
      ...(talk !== undefined && { talk }),
    };
  }

  getJson(path: string) {
    return this.host.engine.fieldJson({ address: this.address, path });
  }

  card() {
    return cardReport(this.host, this.address);
  }

  set(path: string, value: string) {
    this.host.engine.change({ orders: [{ op: "set", address: this.address, field: path, text: value }] });
  }

  edit(operations: readonly PatchOperation[] | string) {
    const { host, address } = this;
    const isFile = typeof operations === "string";
    const patch = host.addHidden(
      isFile ? operations : { name: "the patch", bytes: Buffer.from(JSON.stringify(operations)) },
    );
    const files = host.engine.patchFiles({ address: patch }).map((path) => {
      const beside = isFile ? resolve(dirname(operations), path) : path;
      return host.addHidden(existsSync(beside) ? beside : path);
    });
    host.engine.applyJsonPatch({ address, patch, files });
  }

  setText(text: string) {
    this.host.engine.setText({ address: this.address, text });
  }

  setPicture(picture: Input) {
    return this.host.engine.replaceTexture({ address: this.address, source: this.host.addHidden(picture) });
  }

  worksheets() {
    return this.host.engine
      .worksheets({ address: this.address })
      .flatMap(({ name, makesTable }) => (makesTable ? [name] : []));
  }

  async save(path: string, control: Control = {}) {
    const { engine } = this.host;
    const { address } = this;
    const { archive, size, error } = engine.describe({ address });
    if (error?.kind === "needs-password") throw new ErfscopeError(error);
    if (archive) {
      const total = engine.beginPack({ address, secondsSince1970: Math.floor(Date.now() / 1000) });
      return void (await writeOutput(this.host, path, total, control));
    }
    engine.planExtraction({ scope: address, whole: true });
    engine.beginBatch({ batch: 0 });
    await writeOutput(this.host, path, size, control);
  }

  convert(to: ExportFormat | ImportFormat, options: ConvertOptions = {}): Converted {
    const { engine } = this.host;
    const { address } = this;
    if (isImport(to)) return { ...engine.importFile(importingOf(address, to, options)), missing: [] };
    const isSheet = to === "csv" && (options.sheet !== undefined || engine.describe({ address }).archive);
    if (isSheet) return { ...engine.sheetCsv({ address, sheet: options.sheet }), missing: [] };
    return engine.convert({ address, to, withTypes: options.withTypes });
  }

  #beginExport(to: ExportFormat | ImportFormat): boolean {
    return (
      (to === "json" || to === "xml") && this.host.engine.beginExport({ address: this.address, isXml: to === "xml" })
    );
  }

  *exportChunks(to: "json" | "xml"): Generator<Uint8Array, void, void> {
    if (!this.#beginExport(to)) return yield this.convert(to).bytes;
    for (let step = this.host.engine.nextChunks(); step.chunks.length > 0; step = this.host.engine.nextChunks())
      yield step.bytes.slice();
  }

  async convertTo(path: string, to: ExportFormat | ImportFormat, options: ConvertOptions = {}) {
    if (this.#beginExport(to)) return writeOutput(this.host, path, 0, {}).then(() => []);
    const { bytes, missing, notes = [] } = this.convert(to, { name: parse(path).name, ...options });
    await writeFile(this.host, path, (file) => file.write(bytes, 0));
    for (const note of notes) options.onNote?.(note);
    return missing;
  }

  extract(folder: string, options: ExtractOptions = {}) {
    return extract(this.host, { scope: this.address, patterns: [...(options.patterns ?? [])] }, folder, options);
  }

  close() {
    this.host.close();
  }
}
