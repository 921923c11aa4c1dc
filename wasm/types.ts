// The arguments and answers of the engine are generated from src/api. These are built on them.
import type { Queries } from "#build/queries.ts";

export type * from "#build/queries.ts";

/** A file's id, then an entry's number in each archive on the way down: "3/120/5". */
export type Address = string;

/** "" is everything, "dir:" and a path is a folder, and an address is an archive. */
export type Scope = string;

export interface Page<Row> {
  count: number;
  rows: Row[];
}

type JobName = Extract<keyof Queries, `start${string}`>;

/** The query that starts a search or a report, with its argument. */
export type JobRequest = { [Name in JobName]: [Name, ...Parameters<Queries[Name]>] }[JobName];
