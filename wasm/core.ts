// Starts the WebAssembly module, and reads its answers. See bindings/bind.h for the other side.
import type { MainModule as WholeModule } from "#build/erfscope.mjs";
import type { MainModule as ViewerModule } from "#build/viewer.mjs";
import { ErfscopeError } from "./error.ts";
import type { Failure, Markup } from "./types.ts";

export type Core = ViewerModule;
/** With the bulk jobs. */
export type JobCore = WholeModule;

const ENCODINGS: Record<number, string> = { 932: "shift_jis", 936: "gbk", 949: "euc-kr", 950: "big5" };

export async function startCore<C extends Core>(
  createModule: (options: object) => Promise<C>,
  compiled: WebAssembly.Module,
): Promise<C> {
  const core = await new Promise<C>((resolve, reject) => {
    const instantiateWasm = (imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => {
      WebAssembly.instantiate(compiled, imports).then(done, reject);
    };
    createModule({ instantiateWasm }).then(resolve, reject);
  });
  const decoders: Record<number, InstanceType<typeof TextDecoder>> = {};
  core.setDecoder((bytes, codePage) => {
    decoders[codePage] ??= new TextDecoder(ENCODINGS[codePage] ?? "windows-1252");
    return decoders[codePage].decode(bytes);
  });
  return core;
}

/** The value of an answer. A failure is thrown. */
export function parse<T>(answer: string): T {
  if (!answer.startsWith('{"failure":')) return JSON.parse(answer) as T;
  throw new ErfscopeError((JSON.parse(answer) as { failure: Failure }).failure);
}

/** The same for an answer with bytes, which are copied out. */
export function parseWithBytes<T>(core: Core, answer: string): { value: T; bytes: Uint8Array<ArrayBuffer> } {
  return { value: parse<T>(answer), bytes: core.payload().slice() };
}

export function markupCode(markup: Markup): number {
  return ["plain", "markdown", "bbcode"].indexOf(markup);
}
