import { fileNameOf } from "../format.ts";
import { engine } from "../state/engine.ts";
import { notify } from "../state/notices.ts";
import { download } from "./outgoing.ts";

/** Says that a file has been saved, and where that kind of file goes. */
export async function tellSaved(name: string, more = "", details: string[] = []) {
  notify({ kind: "info", text: `Saved ${fileNameOf(name)}${more}. ${await engine.destination({ name })}`, details });
}

export function saveMade({ name, bytes, notes }: { name: string; bytes: Uint8Array<ArrayBuffer>; notes?: string[] }) {
  download(name, bytes);
  return tellSaved(name, "", notes);
}
