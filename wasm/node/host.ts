// An engine with files from disk open in it.
import { readFileSync } from "node:fs";
import { sep } from "node:path";
import type { Treatment } from "../api/archives.ts";
import { type Engine, startEngine } from "../engine.ts";
import { ErfscopeError, hasKind } from "../error.ts";
import type { Address, Edit, JobRequest, Scope } from "../types.ts";
import type { Input, OpenOptions } from "./api.ts";
import { Descriptors, filesIn, identityOf, ioError, statOf } from "./disk.ts";

interface HostFile {
  name: string;
  size: number;
  treatment: Treatment;
  /** A path, or the bytes themselves. */
  content: string | Uint8Array;
}

/** All that another thread needs to open the same things. */
export interface Recipe {
  compiled: WebAssembly.Module;
  files: HostFile[];
  passwords: [Address, string][];
  nameLists: Address[];
  edits: Map<Address, Edit[]>;
}

/** A read costs microseconds here, and what is written straight from the processor's cache goes out sooner. */
const READ_AHEAD = 512 << 10;

let compiled: WebAssembly.Module | undefined;

export class Host {
  readonly engine: Engine;
  readonly recipe: Recipe;
  /** What could not be looked at in a folder. */
  readonly unreadable: string[] = [];
  readonly #descriptors = new Descriptors();
  readonly #identities = new Set<string>();
  #job?: { request: JobRequest; batches: number };

  private constructor(engine: Engine, recipe: Recipe) {
    this.engine = engine;
    this.recipe = recipe;
  }

  static async start(recipe?: Recipe): Promise<Host> {
    compiled ??= recipe?.compiled ?? new WebAssembly.Module(readFileSync(new URL("erfscope.wasm", import.meta.url)));
    const host = new Host(await startEngine(compiled), {
      compiled,
      files: [],
      passwords: [],
      nameLists: [],
      edits: new Map(),
    });
    host.engine.setReadAhead(READ_AHEAD);
    for (const file of recipe?.files ?? []) host.addFile(file);
    for (const [address, password] of recipe?.passwords ?? []) host.engine.unlock(address, password);
    host.engine.indexAll();
    for (const list of recipe?.nameLists ?? []) host.engine.recoverListedNames(list);
    for (const [address, edits] of recipe?.edits ?? []) host.engine.setEdits(address, edits);
    return host;
  }

  /** A new host with these files and folders open, and their scopes. */
  static async open(inputs: readonly Input[], options: OpenOptions): Promise<{ host: Host; scopes: Scope[] }> {
    const host = await Host.start();
    try {
      const scopes = inputs.map((input) => host.#add(input));
      for (const input of options.with ?? []) host.#add(input);
      host.engine.indexAll();
      if (options.password) host.#unlockAll(options.password);
      if (options.names) host.recoverNames(options.names);
      return { host, scopes };
    } catch (error) {
      host.close();
      throw error;
    }
  }

  addFile(file: HostFile): Address {
    const { name, size, treatment, content } = file;
    const id = this.recipe.files.push(file) - 1;
    const fromMemory = (bytes: Uint8Array) => (offset: number, into: Uint8Array) =>
      void into.set(bytes.subarray(offset, offset + into.length));
    this.engine.addFile(
      id,
      name,
      size,
      treatment,
      typeof content === "string" ? this.#descriptors.readerOf(content) : fromMemory(content),
    );
    return String(id);
  }

  #add(input: Input): Scope {
    return typeof input === "string" ? this.#addPath(input) : this.#addBytes(input.name, input.bytes);
  }

  #addBytes(name: string, content: Uint8Array): Address {
    return this.addFile({ name, size: content.length, treatment: "by-content", content });
  }

  #addPath(path: string): Scope {
    const name = path
      .split(sep)
      .join("/")
      .replace(/(?<=.)\/+$/, "");
    const stats = statOf(path);
    if (stats.isDirectory()) {
      for (const file of filesIn(path, (error) => this.unreadable.push(error.message))) {
        this.#identities.add(identityOf(file.stats));
        this.addFile({
          name: `${name}/${file.relative}`,
          size: file.stats.size,
          treatment: "by-extension",
          content: file.path,
        });
      }
      return `dir:${name}`;
    }
    this.#identities.add(identityOf(stats));
    if (stats.isFile()) return this.addFile({ name, size: stats.size, treatment: "by-content", content: path });
    try {
      // A pipe cannot be read by position.
      return this.#addBytes(name, readFileSync(path));
    } catch (error) {
      throw ioError(path, error);
    }
  }

  /** Tries the password on each locked archive, and on those that they turn out to hold. */
  #unlockAll(password: string) {
    const tried = new Set<Address>();
    let refusal: unknown;
    for (;;) {
      const locked = this.engine.sources().rows.filter((row) => row.locked && !tried.has(row.scope));
      if (locked.length === 0) break;
      for (const { scope, name } of locked) {
        tried.add(scope);
        try {
          this.engine.unlock(scope, password);
          this.recipe.passwords.push([scope, password]);
        } catch (error) {
          if (!hasKind(error, "wrong-password")) throw error;
          refusal ??= new ErfscopeError({ kind: "wrong-password", message: `${name}: ${(error as Error).message}` });
        }
      }
      this.engine.indexAll();
    }
    if (refusal && this.recipe.passwords.length === 0) throw refusal;
  }

  hasNamelessEntries(): boolean {
    return this.engine.sources().rows.some(({ nameless }) => nameless);
  }

  recoverNames(list: Input) {
    const address =
      typeof list === "string"
        ? this.addFile({ name: list, size: statOf(list).size, treatment: "hidden", content: list })
        : this.addFile({ name: list.name, size: list.bytes.length, treatment: "hidden", content: list.bytes });
    this.engine.recoverListedNames(address);
    this.recipe.nameLists.push(address);
  }

  /** The number of batches. The thread that plans a job works on it too, and need not begin it twice. */
  beginJob(request: JobRequest): number {
    if (this.#job?.request !== request) this.#job = { request, batches: this.engine.beginJob(request) };
    return this.#job.batches;
  }

  edit(address: Address, edit: Edit) {
    const edits = [...(this.recipe.edits.get(address) ?? []), edit];
    this.engine.setEdits(address, edits);
    this.recipe.edits.set(address, edits);
  }

  /** Whether a file on disk is one of those that are open, under whatever name. */
  isInput(identity: string): boolean {
    return this.#identities.has(identity);
  }

  close() {
    this.#descriptors.close();
  }
}
