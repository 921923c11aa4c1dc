import { ErfscopeError } from "../error.ts";
import type { Address, ExportFormat, Fact, Scope } from "../types.ts";
import type { Control, Entry, ExtractOptions, Field, Info, Resource } from "./api.ts";
import { extract } from "./extract.ts";
import type { Host } from "./host.ts";
import { writeFile, writeOutput } from "./writing.ts";

const CHUNK = 4 << 20;
const ROWS_AT_ONCE = 10_000;

export function entriesOf({ engine }: Host, scope: Scope): Entry[] {
  const entries: Entry[] = [];
  for (let count = 1; entries.length < count; ) {
    const page = engine.listRows({ scope }, entries.length, ROWS_AT_ONCE);
    count = page.count;
    for (const { address: _address, archive: _archive, edited: _edited, ...entry } of page.rows) entries.push(entry);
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
    const { archive, error, name, format, size, facts, diagnostics } = this.host.engine.describe(this.address);
    if (error) throw new ErfscopeError(error);
    if (!archive) return { name, format, size, facts: byLabel(facts), diagnostics };
    const info = this.host.engine.archiveInfo(this.address);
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
    return new OpenResource(this.host, this.host.engine.findEntry(this.address, name));
  }

  *chunks() {
    for (let offset = 0; ; offset += CHUNK) {
      const chunk = this.host.engine.readBytes(this.address, offset, CHUNK);
      if (chunk.length > 0) yield chunk;
      if (chunk.length < CHUNK) return;
    }
  }

  bytes() {
    return Buffer.concat([...this.chunks()]);
  }

  get(path: string): Field {
    const field = this.host.engine.field(this.address, path);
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
    return this.host.engine.fieldJson(this.address, path);
  }

  set(path: string, value: string) {
    this.host.edit(this.address, { path, text: value });
  }

  async save(path: string, control: Control = {}) {
    const { engine } = this.host;
    if (engine.describe(this.address).archive) {
      const { bytes } = engine.beginPack({ base: this.address, changes: [], date: Date.now() / 1000 });
      await writeOutput(this.host, path, bytes, control);
    } else {
      await writeFile(this.host, path, (file) => file.write(this.bytes(), 0));
    }
  }

  convert(to: ExportFormat) {
    return this.host.engine.convert(this.address, to);
  }

  async convertTo(path: string, to: ExportFormat) {
    const { bytes, missing } = this.convert(to);
    await writeFile(this.host, path, (file) => file.write(bytes, 0));
    return missing;
  }

  extract(folder: string, options: ExtractOptions = {}) {
    return extract(this.host, { scope: this.address, patterns: options.patterns ?? [] }, folder, options);
  }

  close() {
    this.host.close();
  }
}
