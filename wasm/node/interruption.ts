// A signal's listener runs only between the engine's calls, and one call on a large file can take seconds.
import { Script } from "node:vm";

const CALL = Symbol.for("erfscope.call");
let script: Script | undefined;

/** Lets Ctrl+C end such a call at once. The engine is unusable afterwards, so this is for a program that then exits. */
export function breakCallsOnInterrupt() {
  script = new Script(`globalThis[Symbol.for("${CALL.description}")]()`);
}

export function isBrokenCall(error: unknown): boolean {
  return (error as NodeJS.ErrnoException | undefined)?.code === "ERR_SCRIPT_EXECUTION_INTERRUPTED";
}

/** For a call that writes nothing. */
export function breakably<T>(call: () => T): T {
  if (!script) return call();
  Reflect.set(globalThis, CALL, call);
  return script.runInThisContext({ breakOnSigint: true }) as T;
}
