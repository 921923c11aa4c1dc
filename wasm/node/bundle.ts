// Writes new files that belong together.
import { readdirSync, statSync } from "node:fs";
import { invalid } from "../error.ts";
import type { Address } from "../types.ts";
import type { Control } from "./api.ts";
import { extract } from "./extract.ts";
import type { Host } from "./host.ts";
import { entriesOf } from "./resource.ts";
import { writeOutput } from "./writing.ts";

/** Into a ZIP if the name says so, and otherwise into a folder that is new or empty. It gives the files' paths in it. */
export async function writeBundle(host: Host, address: Address, output: string, control: Control): Promise<string[]> {
  const paths = entriesOf(host, address).map(({ name }) => name);
  if (/\.zip$/i.test(output)) {
    const total = host.engine.beginPack({ address, secondsSince1970: Math.floor(Date.now() / 1000) });
    await writeOutput(host, output, total, control);
    return paths;
  }
  const existing = statSync(output, { throwIfNoEntry: false });
  if (existing && (!existing.isDirectory() || readdirSync(output).length > 0))
    throw invalid(`${output} exists already, and is not an empty folder. Nothing was written; choose a new name`);
  const { failures } = await extract(host, { scope: address }, output, control);
  if (failures[0]) throw invalid(failures[0]);
  return paths;
}
