// Links to a spot in a file: #file=items.erf&entry=sword.uti&tab=fields&field=Cost. These keys stay as they are.
import { effect, signal } from "@preact/signals";
import type { Description } from "../../wasm/types.ts";
import { archiveOf } from "./addresses.ts";
import { engine } from "./engine.ts";
import { sources } from "./files.ts";
import { attempt } from "./notices.ts";
import { type Spot, show, type Tab } from "./place.ts";
import { openSample, SAMPLE_NAME } from "./sample.ts";

export interface Link extends Spot {
  file: string;
  entry: string;
}

/** A link whose file has yet to be dropped. */
export const awaitedLink = signal<Link | undefined>(undefined);

export function linkTo({ trail: [file, ...entries] }: Description, { view, field }: Spot): string {
  const parts = { file: file?.name, entry: entries.map(({ name }) => name).join("/"), tab: view, field };
  // Forums end a link at a bracket or a quote, so those are escaped as well.
  const escaped = (text: string) =>
    encodeURIComponent(text).replace(/[!'()*~]|\.$/g, (c) => `%${c.charCodeAt(0).toString(16)}`);
  const pairs = Object.entries(parts).flatMap(([key, value]) =>
    value ? [`${key}=${escaped(value).replaceAll("%2F", "/")}`] : [],
  );
  return `${location.origin}${location.pathname}#${pairs.join("&")}`;
}

async function land(link: Link) {
  const file = await engine.findFile({ name: link.file });
  if (file === undefined || awaitedLink.value !== link) return;
  // An entry inside a locked archive's nested archive can be found only after the password.
  const address = await engine.findEntry({ address: file, path: link.entry }).catch((error: unknown) => {
    if (!sources.value.rows.some((row) => row.locked)) awaitedLink.value = undefined;
    throw error;
  });
  awaitedLink.value = undefined;
  const { isEmbedded } = await engine.describe({ address });
  show({
    scope: link.file === SAMPLE_NAME ? "" : archiveOf(isEmbedded ? archiveOf(address) : address),
    panel: "entries",
    address,
    view: link.view,
    field: link.field,
  });
}

export async function followLink(link: Link) {
  awaitedLink.value = link;
  if (link.file === SAMPLE_NAME && (await engine.findFile({ name: SAMPLE_NAME })) === undefined) await openSample();
  await land(link);
}

function followFragment() {
  const keys = new URLSearchParams(location.hash.slice(1));
  const file = keys.get("file");
  if (!file) return;
  const view = (keys.get("tab") ?? undefined) as Tab | undefined;
  attempt(() => followLink({ file, entry: keys.get("entry") ?? "", view, field: keys.get("field") ?? undefined }));
}

export function followLinks() {
  addEventListener("hashchange", followFragment);
  followFragment();
  effect(() => {
    const link = sources.value.files > 0 && awaitedLink.peek();
    // The dropped file is shown first, and then the link's spot in it.
    if (link && link.file !== SAMPLE_NAME) setTimeout(() => attempt(() => land(link)));
  });
}
