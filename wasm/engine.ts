// The C++ library as one typed object. Calls are synchronous; a failure is thrown as an ErfscopeError.
import { IS_REPLAYED } from "#build/queries.ts";
import { ErfscopeError } from "./error.ts";
import { instantiate } from "./instantiate.mjs";
import { type Call, run } from "./journal.ts";
import type { Fault, Queries, Treatment } from "./types.ts";

/** Fills `into` from a file, or says why it cannot. */
export type ReadFunction = (offset: number, into: Uint8Array<ArrayBuffer>) => string | undefined;

export interface FileToOpen<Content> {
  id: number;
  path: string;
  size: number;
  treatment: Treatment;
  content: Content;
}

/** `readerOf` is how this host reads the content of its files. */
export async function startEngine<Content>(compiled: WebAssembly.Module, readerOf: (content: Content) => ReadFunction) {
  const module = await instantiate(compiled);
  const core = new module.Core();

  const ask = (name: string) => (argument: unknown) => {
    const reply = core.ask(name, JSON.stringify(argument ?? null));
    const { value, failure } = JSON.parse(reply) as { value?: { bytes?: unknown } | null; failure?: Fault };
    if (failure) throw new ErfscopeError(failure);
    if (value?.bytes === null) value.bytes = core.takeBytes();
    return value ?? undefined;
  };
  const queries = Object.fromEntries(Object.keys(IS_REPLAYED).map((name) => [name, ask(name)])) as unknown as Queries;

  const engine = {
    ...queries,
    memorySize: () => module.memorySize(),
    addFiles(files: FileToOpen<Content>[]) {
      for (const { id, path, size, treatment, content } of files)
        core.addFile(id, path, size, treatment, readerOf(content));
    },
    indexAll() {
      while (queries.indexSome() > 0);
    },
    /** Comes by another engine's state. It gives the messages of the calls that fail now, as when a file has gone. */
    replay(journal: Call[]): string[] {
      const failures: string[] = [];
      for (const call of journal) {
        if (call.name !== "addFiles") engine.indexAll();
        try {
          run(engine, call);
        } catch (error) {
          if (!(error instanceof ErfscopeError)) throw error;
          failures.push(error.message);
        }
      }
      engine.indexAll();
      return failures;
    },
  };
  return engine;
}

export type Engine<Content> = Awaited<ReturnType<typeof startEngine<Content>>>;
