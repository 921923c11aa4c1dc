// New files that belong together go into a folder where the browser can write one, and otherwise into a ZIP.
import { extractToFolder, pack } from "../../wasm/browser/jobs.ts";
import type { Address } from "../../wasm/types.ts";
import { engine, pool } from "../state/engine.ts";
import { runJob } from "../state/jobs.ts";
import { downloadOutput } from "./outgoing.ts";

export interface Destination {
  folder?: FileSystemDirectoryHandle;
  /** The names that are in it. */
  taken: string[];
}

export function destinations(intoFolder: string): Record<string, string> {
  return { ...(window.showDirectoryPicker && { folder: intoFolder }), zip: "As a ZIP" };
}

export async function chooseDestination(how: string, id: string): Promise<Destination> {
  const folder = how === "folder" ? await window.showDirectoryPicker?.({ id, mode: "readwrite" }) : undefined;
  return folder ? { folder, taken: await Array.fromAsync(folder.keys()) } : { taken: [] };
}

/** Nothing that is in the folder is ever replaced. */
export function writeBundle(address: Address, { folder, taken }: Destination, zipName: string) {
  return runJob("Writing", async (control) => {
    if (!folder) {
      const order = { address, secondsSince1970: Math.floor(Date.now() / 1000) };
      return void (await downloadOutput(zipName, Number.POSITIVE_INFINITY, (target) =>
        pack(pool, order, target, control),
      ));
    }
    const selection = { scope: address };
    const plan = await engine.planExtraction(selection);
    const tops = (await engine.extractionPaths()).map((path) => path.replace(/\/.*/s, "").toLowerCase());
    const clash = taken.find((name) => tops.includes(name.toLowerCase()));
    if (clash) throw new Error(`${folder.name} has ${clash} already. Choose an empty folder`);
    const { failures } = await extractToFolder(pool, selection, plan, folder, control);
    if (failures[0]) throw new Error(failures[0]);
  });
}
