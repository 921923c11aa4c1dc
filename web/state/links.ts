// Links to a spot in a file: #file=items.erf&entry=sword.uti&tab=fields&field=Cost. These keys stay as they are.
import { effect, signal } from "@preact/signals";
import { hasKind, messageOf } from "../../wasm/error.ts";
import type { Address, Description, Named } from "../../wasm/types.ts";
import { archiveOf } from "./addresses.ts";
import { engine } from "./engine.ts";
import { sources } from "./files.ts";
import { wantFocus } from "./focus.ts";
import { attempt } from "./notices.ts";
import { filling } from "./opening.ts";
import { type Spot, show, type Tab } from "./place.ts";
import { openSample, SAMPLE_NAME } from "./sample.ts";

export interface Link extends Spot {
  file: string;
  /** The last folders of its path. */
  folder?: string;
  entry: string;
}

/** A link whose file has yet to be dropped or chosen. */
export const awaitedLink = signal<{ link: Link; choices?: Named[]; fault?: string } | undefined>(undefined);

export function dismissLink() {
  awaitedLink.value = undefined;
  history.replaceState(history.state, "", location.pathname + location.search);
}

export async function linkTo({ address, trail: [file, ...entries] }: Description, { view, field }: Spot) {
  const folder = await engine.linkFolder({ address });
  const parts = { file: file?.name, folder, entry: entries.map(({ name }) => name).join("/"), tab: view, field };
  // Forums end a link at a bracket or a quote, so those are escaped as well.
  const escaped = (text: string) =>
    encodeURIComponent(text).replace(/[!'()*~]|\.$/g, (c) => `%${c.charCodeAt(0).toString(16)}`);
  const pairs = Object.entries(parts).flatMap(([key, value]) =>
    value ? [`${key}=${escaped(value).replaceAll("%2F", "/")}`] : [],
  );
  return `${location.origin}${location.pathname}#${pairs.join("&")}`;
}

export async function landIn(link: Link, file: Address) {
  const address = await engine.findEntry({ address: file, path: link.entry });
  const { isEmbedded } = await engine.describe({ address });
  if (awaitedLink.value?.link !== link) return;
  awaitedLink.value = undefined;
  const scope = link.file === SAMPLE_NAME ? "" : archiveOf(isEmbedded ? archiveOf(address) : address);
  show({ scope, panel: "entries", address, view: link.view, field: link.field, part: link.part });
  wantFocus("content");
}

/** Only a file that has the link's entry counts, so a wrong drop leaves the link waiting for the right one. */
async function land(link: Link) {
  const { files, renamed } = await engine.linkCandidates({ name: link.file, folder: link.folder ?? "" });
  let fault: string | undefined;
  const hasEntry = ({ address }: Named) =>
    engine.findEntry({ address, path: link.entry }).then(
      () => true,
      (error: unknown) => {
        fault = hasKind(error, "needs-password") ? "the archive needs its password first" : messageOf(error);
        return false;
      },
    );
  const withEntry = async (some: Named[]) => {
    const answers = await Promise.all(some.map(hasEntry));
    return some.filter((_, at) => answers[at]);
  };
  const fitting = await withEntry(files);
  if (fitting.length === 1) return landIn(link, fitting[0]?.address ?? "");
  const choices = fitting.length > 0 ? fitting : await withEntry(renamed);
  if (awaitedLink.value?.link === link)
    awaitedLink.value = { link, choices, ...(fault && choices.length === 0 && { fault }) };
  if (fault && link.file === SAMPLE_NAME) throw new Error(fault);
}

export async function followLink(link: Link) {
  awaitedLink.value = { link };
  const isSampleOpen = sources.value.rows.some(({ name }) => name === SAMPLE_NAME);
  if (link.file === SAMPLE_NAME && !isSampleOpen) await openSample();
  if (filling.value === undefined) await land(link);
}

function followFragment() {
  const keys = new URLSearchParams(location.hash.slice(1));
  const file = keys.get("file");
  if (!file) return;
  const spot = { view: (keys.get("tab") ?? undefined) as Tab | undefined, field: keys.get("field") ?? undefined };
  attempt(() => followLink({ file, folder: keys.get("folder") ?? "", entry: keys.get("entry") ?? "", ...spot }));
}

export function followLinks() {
  addEventListener("hashchange", followFragment);
  followFragment();
  effect(() => {
    const link = sources.value.files > 0 && filling.peek() === undefined && awaitedLink.peek()?.link;
    // The dropped file is shown first, and then the link's spot in it.
    if (link && link.file !== SAMPLE_NAME) setTimeout(() => attempt(() => land(link)));
  });
}
