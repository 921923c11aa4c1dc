import { type Extracted, extractToFile, extractToFolder } from "../../wasm/browser/jobs.ts";
import { descend } from "../../wasm/browser/sinks.ts";
import type { Address, Selection } from "../../wasm/types.ts";
import { confirm } from "../components/Dialog.tsx";
import { counted } from "../format.ts";
import { archiveOf } from "../state/addresses.ts";
import { engine, pool } from "../state/engine.ts";
import { isOpenFile } from "../state/files.ts";
import { runJob } from "../state/jobs.ts";
import { isCancellation, notify } from "../state/notices.ts";
import { ensureUnlocked } from "../viewer/Unlock.tsx";
import { download, downloadOutput, SMALL_OUTPUT } from "./outgoing.ts";

function report({ files, failures, renamed }: Extracted) {
  const locked = failures.filter((failure) => failure.endsWith("needs its password")).length;
  const faulty = failures.length - locked;
  const parts = [
    `Extracted ${counted(files, "file")}.`,
    faulty > 0 && `${counted(faulty, "file is", "files are")} faulty.`,
    locked > 0 && `${counted(locked, "file needs", "files need")} a password, and stayed out.`,
    renamed.length > 0 && `${counted(renamed.length, "name was", "names were")} changed to be safe.`,
  ];
  notify({
    kind: faulty > 0 ? "error" : "done",
    text: parts.filter(Boolean).join(" "),
    details: [...failures, ...renamed],
  });
}

/** An install has archives whose passwords the user lacks, so among others those can be left out. */
async function unlockFor(selection: Selection) {
  await ensureUnlocked(selection.scope);
  for (const archive of await engine.lockedArchives(selection)) {
    if ((await ensureUnlocked(archive, "Leave out what is encrypted")) === "skipped") return;
  }
}

export async function extractOne({ address, name, size }: { address: Address; name: string; size: number }) {
  await ensureUnlocked(archiveOf(address));
  await engine.verify({ address });
  if (size <= SMALL_OUTPUT)
    return download(name, (await engine.readBytes({ address, offset: 0, count: 2 * SMALL_OUTPUT })).bytes);
  report(
    await runJob("Extracting", (control) =>
      downloadOutput(name, size, (target) => extractToFile(pool, { scope: address, whole: true }, target, control)),
    ),
  );
}

/** A download, because a save picker could be aimed at an open file, and empties it before it can be refused. */
export async function extractAsZip(selection: Selection, stem: string) {
  await unlockFor(selection);
  const written = await runJob("Extracting", (control) =>
    downloadOutput(`${stem}-extracted.zip`, Number.POSITIVE_INFINITY, (target) =>
      extractToFile(pool, selection, target, control),
    ),
  );
  report(written);
}

async function existingFiles(root: FileSystemDirectoryHandle, paths: string[]): Promise<string[]> {
  const present = new Set((await Array.fromAsync(root.keys())).map((name) => name.toLowerCase()));
  const existing: string[] = [];
  for (const path of present.size > 0 ? paths : []) {
    if (!present.has(path.replace(/\/.*/s, "").toLowerCase())) continue;
    const file = await descend(root, path, false)
      .then(({ folder, name }) => folder.getFileHandle(name))
      .then((handle) => handle.getFile())
      .catch(() => undefined);
    if (file && isOpenFile(file))
      throw new Error(`${path} is one of the open files, which are never changed. Choose another folder`);
    if (file) existing.push(path);
  }
  return existing;
}

function confirmReplacing(folder: string, paths: string[]) {
  const SHOWN = 8;
  const body = (
    <>
      <p>“{folder}” already has:</p>
      <ul class="names">
        {paths.slice(0, SHOWN).map((path) => (
          <li key={path}>{path}</li>
        ))}
        {paths.length > SHOWN && <li>and {paths.length - SHOWN} more</li>}
      </ul>
    </>
  );
  return confirm(`Replace ${counted(paths.length, "file")}?`, body, "Replace");
}

export async function extractIntoFolder(selection: Selection) {
  await unlockFor(selection);
  const folder = await window.showDirectoryPicker?.({ id: "extract", mode: "readwrite" });
  if (!folder) return;
  const written = await runJob("Extracting", async (control) => {
    const [plan, paths] = await pool.borrow(
      async (worker) => [await worker.planExtraction(selection), await worker.extractionPaths()] as const,
    );
    const existing = await existingFiles(folder, paths);
    if (existing.length > 0 && !(await confirmReplacing(folder.name, existing))) return undefined;
    return extractToFolder(pool, selection, plan, folder, control).catch((error: unknown) => {
      if (isCancellation(error))
        notify({ kind: "info", text: "Cancelled. The files that were complete remain in the folder." });
      throw error;
    });
  });
  if (written) report(written);
}
