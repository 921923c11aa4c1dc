// Files and folders that can be opened again, where the browser gives handles to them.
import { computed, effect, signal } from "@preact/signals";
import { engine } from "../state/engine.ts";
import { fileIdsIn, sources } from "../state/files.ts";
import { notify } from "../state/notices.ts";
import { addFiles, lastOpened, type Opened, topOf } from "../state/opening.ts";
import { openResource, openScope } from "../state/place.ts";
import { fromHandles } from "../transfer/incoming.ts";
import { type Recent, storedIn, withWork } from "./database.ts";

const MOST_RECENT = 10;
const HALVES = ["game", "documents"] as const;

export const recent = signal<Recent[]>([]);
/** The latest folder for each half of the install. */
export const install = computed(() => [
  ...new Set(HALVES.flatMap((half) => recent.value.find(({ halves }) => halves.includes(half)) ?? [])),
]);

/** By the name under which each is open. */
const openIds = new Map<string, string>();
const unsure = signal<string[]>([]);
let openHalves: Recent["halves"] = [];

const isOpenName = (name: string) => sources.value.rows.some((row) => row.depth === 0 && row.name === name);

/** The open folders whose lists may have holes. */
export const foldersWithHoles = computed(() => unsure.value.filter(isOpenName));

export async function loadRecent() {
  recent.value = await storedIn("recent");
}

async function halvesNowOpen(): Promise<Recent["halves"]> {
  if (!(await engine.switches()).isInstall) return [];
  const { hasInstall, hasDocuments } = await engine.overview();
  return HALVES.filter((half) => (half === "game" ? hasInstall : hasDocuments));
}

async function remember({ files, arrival }: Opened) {
  const tops = [...new Set(files.map(({ path }) => topOf(path)))];
  const folders = tops.filter((top) => files.some(({ path }) => path.startsWith(`${top}/`)));
  for (const top of tops) openIds.delete(top);
  unsure.value = [...unsure.value.filter((name) => !tops.includes(name)), ...(arrival.mayLackNames ? folders : [])];
  const before = openHalves;
  if (folders.length > 0) openHalves = await halvesNowOpen();
  for (const handle of ((await arrival.handles) ?? []).slice(0, MOST_RECENT)) {
    const likeness = await Promise.all(recent.value.map((one) => one.handle.isSameEntry(handle).catch(() => false)));
    const known = recent.value[likeness.indexOf(true)];
    const gained = handle.kind === "directory" ? openHalves.filter((half) => !before.includes(half)) : [];
    const id = known?.id ?? crypto.randomUUID();
    openIds.set(tops.find((top) => top.startsWith(handle.name)) ?? handle.name, id);
    const halves = known?.halves.length ? known.halves : gained;
    await withWork((database) => database.put("recent", { version: 1, id, time: Date.now(), handle, halves }));
    await loadRecent();
  }
  for (const old of recent.value.slice(MOST_RECENT)) if (!install.value.includes(old)) await forgetRecent(old);
}

export async function forgetRecent({ id }: Recent) {
  await withWork((database) => database.delete("recent", id));
  await loadRecent();
}

async function isAllowed(handle: FileSystemHandle): Promise<boolean> {
  if ((await handle.queryPermission?.()) !== "prompt") return true;
  return (await handle.requestPermission?.().catch(() => undefined)) === "granted";
}

/** A browser may want a click for each question that it asks. */
export async function reopen(wanted: Recent[]) {
  for (const [at, one] of wanted.entries()) {
    const [name] = [...openIds].find(([top, id]) => id === one.id && isOpenName(top)) ?? [];
    const row = sources.value.rows.find((other) => other.depth === 0 && other.name === name);
    if (row && !(await engine.hasDeadFile(fileIdsIn(row.scope)))) {
      row.kind === "file" ? openResource(row.scope) : openScope(row.scope);
    } else if (await isAllowed(one.handle)) {
      await addFiles(fromHandles([one.handle]));
    } else {
      const again = { label: "Allow it", run: () => reopen(wanted.slice(at)) };
      return notify({
        kind: "info",
        text: `The browser needs your leave to read ${one.handle.name} again.`,
        actions: [again],
      });
    }
  }
  if (wanted.length > 1) openScope("");
}

export function rememberWhatIsOpened() {
  void loadRecent();
  let remembered = Promise.resolve();
  effect(() => {
    const opened = lastOpened.value;
    // Without storage, nothing is remembered.
    if (opened) remembered = remembered.then(() => remember(opened)).catch(() => undefined);
  });
  effect(() => {
    if (sources.value.files === 0) openHalves = [];
  });
}
