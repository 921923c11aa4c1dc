// The C++ library as one typed object. Calls are synchronous; a failure is thrown as an ErfscopeError.
import { IS_REPLAYED } from "#build/queries.ts";
import { ErfscopeError } from "./error.ts";
import { instantiate } from "./instantiate.mjs";
import type { Fault, FileIndexes, Queries, Treatment } from "./types.ts";

/** Fills `into` from a file, or says why it cannot. */
export type ReadFunction = (offset: number, into: Uint8Array<ArrayBuffer>) => string | undefined;

export interface FileToOpen<Content> {
  id: number;
  path: string;
  size: number;
  treatment: Treatment;
  content: Content;
  /** What `indexFiles` has given for it before. */
  index?: Uint8Array | undefined;
}

/** By the ids of their files. */
export function indexesIn({ ids, sizes }: Omit<FileIndexes, "bytes">, bytes: Uint8Array): Map<number, Uint8Array> {
  let end = 0;
  return new Map(
    ids.map((id, at) => {
      const start = end;
      end += sizes[at] ?? 0;
      return [id, bytes.subarray(start, end)];
    }),
  );
}

/** `readerOf` is how this host reads the content of its files. */
export async function startEngine<Content>(compiled: WebAssembly.Module, readerOf: (content: Content) => ReadFunction) {
  const module = await instantiate(compiled);
  const core = new module.Core();
  // Embind would turn a string into UTF-8 in JavaScript, a byte at a time.
  const encoder = new TextEncoder();
  const decoder = new TextDecoder();

  const ask = (name: string) => (argument: unknown) => {
    const reply = decoder.decode(core.ask(encoder.encode(name), encoder.encode(JSON.stringify(argument ?? null))));
    const { value, failure } = JSON.parse(reply) as { value?: { bytes?: unknown } | null; failure?: Fault };
    if (failure) throw new ErfscopeError(failure);
    if (value?.bytes === null) value.bytes = core.takeBytes();
    return value ?? undefined;
  };
  const queries = Object.fromEntries(Object.keys(IS_REPLAYED).map((name) => [name, ask(name)])) as unknown as Queries;

  const engine = {
    ...queries,
    memorySize: () => module.memorySize(),
    /** The listener is called often during long work. If it throws, the work ends and the engine is unusable. */
    onPulse: (listener: () => void) => module.onPulse(listener),
    addFiles(files: FileToOpen<Content>[]) {
      for (const { id, path, size, treatment, content, index = "" } of files)
        core.addFile(id, path, size, treatment, readerOf(content), index);
    },
    indexAll() {
      while (queries.indexSome() > 0);
    },
  };
  return engine;
}

export type Engine<Content> = Awaited<ReturnType<typeof startEngine<Content>>>;
