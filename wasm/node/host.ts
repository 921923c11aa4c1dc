// An engine with files from disk open in it.
import { resolve, sep } from "node:path";
import { type Engine, type FileToOpen, indexesIn, type ReadFunction, startEngine } from "../engine.ts";
import { ErfscopeError, hasKind, invalid } from "../error.ts";
import { belongsInJournal, type Call, replay, run } from "../journal.ts";
import { pathOf } from "../paths.ts";
import type { Address, Scope } from "../types.ts";
import type { Input, OpenOptions, Place } from "./api.ts";
import { Descriptors, statOf } from "./disk.ts";
import { type Content, type FoundFile, type FoundInput, findInput } from "./inputs.ts";
import { compileEngine } from "./program.ts";
import { noteOpenBytes } from "./spare-threads.ts";

/** A read costs microseconds here, and what is written straight from the processor's cache goes out sooner. */
const READ_AHEAD = 512 << 10;

/** Their indexes pass through the engine's memory together. */
const FILES_AT_ONCE = 16;

function memoryReader(bytes: Uint8Array): ReadFunction {
  return (offset, into) => void into.set(bytes.subarray(offset, offset + into.length));
}

/** The same engine, which also writes its journal. */
function recording(engine: Engine<Content>, journal: Call[]): Engine<Content> {
  const record = (name: string) => (argument: unknown) => {
    const result = run(engine, { name, argument });
    journal.push({ name, argument });
    return result;
  };
  const names = Object.keys(engine).filter(belongsInJournal);
  return { ...engine, ...Object.fromEntries(names.map((name) => [name, record(name)])) };
}

export class Host {
  readonly compiled: WebAssembly.Module;
  readonly engine: Engine<Content>;
  /** All that another thread needs to open the same things. */
  readonly journal: Call[] = [];
  /** What could not be looked at in a folder. */
  readonly unreadable: string[] = [];
  readonly fileSizes = new Map<Address, number>();
  openBytes = 0;
  readonly #descriptors: Descriptors;
  readonly #identities = new Set<string>();
  readonly #folders: string[] = [];
  #nextId = 0;

  private constructor(compiled: WebAssembly.Module, engine: Engine<Content>, descriptors: Descriptors) {
    this.compiled = compiled;
    this.engine = recording(engine, this.journal);
    this.#descriptors = descriptors;
  }

  static async start(given?: WebAssembly.Module): Promise<Host> {
    const compiled = given ?? (await compileEngine());
    const descriptors = new Descriptors();
    const engine = await startEngine(compiled, (content: Content) =>
      typeof content === "string" ? descriptors.readerOf(content) : memoryReader(content),
    );
    engine.setReadAhead({ bytes: READ_AHEAD });
    return new Host(compiled, engine, descriptors);
  }

  /** A new host with these files and folders open, and their scopes. */
  static async open(inputs: readonly Input[], options: OpenOptions): Promise<{ host: Host; scopes: Scope[] }> {
    const found = [...inputs, ...(options.with ?? [])].map(findInput);
    const bytes = found.flatMap(({ files }) => files).reduce((sum, { size }) => sum + size, 0);
    noteOpenBytes(bytes, await compileEngine());
    const host = await Host.start();
    try {
      if (options.encoding) host.engine.chooseEncoding({ name: options.encoding });
      const scopes = found.map((input) => host.#add(input)).slice(0, inputs.length);
      host.engine.indexAll();
      if (options.password) host.#unlockAll(options.password);
      if (options.names) host.recoverNames(options.names);
      const { campaign = "", language = "" } = options;
      if (campaign || language) host.engine.choosePlaythrough({ campaign, language });
      return { host, scopes };
    } catch (error) {
      host.close();
      throw error;
    }
  }

  /** Opens what another host has open. */
  follow(journal: Call[]) {
    const [failure] = replay(this.engine, journal);
    if (failure) throw new ErfscopeError({ kind: "io", message: failure });
  }

  addFiles(files: FoundFile[]): Address[] {
    const numbered = files.map((file) => ({ ...file, id: this.#nextId++ }));
    for (const { id, size } of numbered) {
      this.fileSizes.set(String(id), size);
      this.openBytes += size;
    }
    for (let first = 0; first < numbered.length; first += FILES_AT_ONCE)
      this.#addAndIndex(numbered.slice(first, first + FILES_AT_ONCE));
    return numbered.map(({ id }) => String(id));
  }

  /** The journal holds these very objects, so other threads get each index, with no copy, and read no table. */
  #addAndIndex(files: FileToOpen<Content>[]) {
    this.engine.addFiles(files);
    const { bytes, ...places } = this.engine.indexFiles();
    if (bytes.length === 0) return;
    const shared = new Uint8Array(new SharedArrayBuffer(bytes.length));
    shared.set(bytes);
    const indexes = indexesIn(places, shared);
    for (const file of files) file.index = indexes.get(file.id);
  }

  #add({ folder, files, identities, unreadable }: FoundInput): Scope {
    for (const identity of identities) this.#identities.add(identity);
    for (const message of unreadable) this.unreadable.push(message);
    const [first = ""] = this.addFiles(files);
    if (!folder) return first;
    this.#folders.push(folder.path);
    return `dir:${folder.name}`;
  }

  /** Tries the password on each locked archive, and on those that they turn out to hold. */
  #unlockAll(password: string) {
    const tried = new Set<Address>();
    let refusal: unknown;
    let hasFitted = false;
    for (;;) {
      const locked = this.engine.sources().rows.filter((row) => row.locked && !tried.has(row.scope));
      if (locked.length === 0) break;
      for (const { scope, name } of locked) {
        tried.add(scope);
        try {
          this.engine.unlock({ address: scope, password });
          hasFitted = true;
        } catch (error) {
          if (!hasKind(error, "wrong-password")) throw error;
          refusal ??= new ErfscopeError({ kind: "wrong-password", message: `${name}: ${(error as Error).message}` });
        }
      }
      this.engine.indexAll();
    }
    if (refusal && !hasFitted) throw refusal;
  }

  hasNamelessEntries(): boolean {
    return this.engine.sources().rows.some(({ nameless }) => nameless);
  }

  /** An input that is no resource, such as a patch. It too is never written over. */
  addHidden(input: Input): Address {
    if (typeof input === "string" && statOf(input).isDirectory())
      throw invalid(`${input} is a folder, where a file is needed`);
    const found = findInput(input);
    return this.#add({ ...found, files: found.files.map((file) => ({ ...file, treatment: "hidden" })) });
  }

  placeOf(address: Address): Place {
    const { name, location } = this.engine.nameAndLocation({ address });
    return { path: pathOf({ name, location }), name, location };
  }

  /** Whether a path lies in one of the folders that are open. */
  isInOpenFolder(path: string): boolean {
    return this.#folders.some((folder) => `${resolve(path)}${sep}`.startsWith(`${folder}${sep}`));
  }

  /** For a file that the engine makes. */
  takeId(): number {
    return this.#nextId++;
  }

  recoverNames(list: Input) {
    this.engine.recoverListedNames({ address: this.addHidden(list) });
  }

  /** Whether a file on disk is one of those that are open, under whatever name. */
  isInput(identity: string): boolean {
    return this.#identities.has(identity);
  }

  close() {
    this.#descriptors.close();
  }
}
