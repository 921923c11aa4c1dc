// A journal is the list of calls that changed what is open. Replaying it gives any engine the same state.
import { IS_REPLAYED } from "#build/queries.ts";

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
