// Recovers the names of Dragon Age II's nameless entries.
import { effect } from "@preact/signals";
import { runReport } from "../../wasm/browser/jobs.ts";
import { counted } from "../format.ts";
import { keepNames, loadKeptNames } from "../memory/kept-names.ts";
import { engine, pool } from "./engine.ts";
import { addHidden, shownFiles, sources, updateSources } from "./files.ts";
import { runJob } from "./jobs.ts";
import { attempt, notify } from "./notices.ts";

/** Lists that were chosen in this tab, for archives that are opened later. */
const chosenLists = new Set<File>();

async function apply(list: File): Promise<number> {
  const [address = ""] = await addHidden([list]);
  const count = await engine.recoverListedNames({ address });
  if (count > 0) await updateSources();
  return count;
}

function tell(count: number, source: string, list?: File) {
  const keep = async (file: File) => {
    await keepNames(file);
    notify({ kind: "done", text: "The list is kept in this browser." });
  };
  const actions = list ? [{ label: "Keep this list for next time", run: () => keep(list) }] : [];
  notify({ kind: "info", text: `${counted(count, "name was", "names were")} recovered from ${source}.`, actions });
}

export async function applyNameList(list: File) {
  chosenLists.add(list);
  tell(await apply(list), list.name, list);
}

export async function recoverMentionedNames() {
  const names: string[] = [];
  await runJob("Looking for names", (control) =>
    runReport(pool, ["startNaming"], control, ({ findings }) => {
      for (const { text } of findings) names.push(text);
    }),
  );
  tell(await apply(new File([names.join("\n")], "mentioned names")), "the open files");
}

/** Whenever something is opened, tries the kept list and any text file that was dropped on its own. */
export function recoverNamesAsFilesOpen() {
  let triedFor = "";
  effect(() => {
    const { files, rows } = sources.value;
    const opened = `${files} ${rows.map(({ scope }) => scope)}`;
    if (opened === triedFor || !rows.some(({ nameless }) => nameless)) return;
    triedFor = opened;
    attempt(async () => {
      for (const list of [await loadKeptNames(), ...chosenLists]) if (list) await apply(list);
      const dropped = shownFiles().filter(
        ({ path, file }) => /^[^/]*\.(txt|lst|list|filelist)$/i.test(path) && !chosenLists.has(file),
      );
      for (const { file: list } of dropped) {
        const count = await apply(list);
        if (count > 0) tell(count, list.name, list);
      }
    });
  });
}
