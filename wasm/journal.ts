// A journal is the list of calls that changed what is open. Replaying it gives any engine the same state.
import { IS_REPLAYED } from "#build/queries.ts";
import { ErfscopeError } from "./error.ts";

/** A query or a method of the engine by name, as data. */
export interface Call {
  name: string;
  argument: unknown;
}

export function run(methods: object, { name, argument }: Call): unknown {
  return Reflect.apply(Reflect.get(methods, name), undefined, [argument]);
}

export function belongsInJournal(name: string): boolean {
  return name === "addFiles" || IS_REPLAYED[name] === true;
}

/** Comes by another engine's state. It gives the messages of the calls that fail now, as when a file has gone. */
export function replay(engine: { indexAll(): void }, journal: Call[]): string[] {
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
}
