import { basename, dirname, parse } from "node:path";
import { invalid } from "../error.ts";
import type { CardOrder } from "../types.ts";
import type { SaveChange, SaveOptions, Written } from "./api.ts";
import { writeBundle } from "./bundle.ts";
import { Host } from "./host.ts";
import { saveIn } from "./slots.ts";

function orderOf(host: Host, change: SaveChange): Omit<CardOrder, "address"> {
  const owner = ("member" in change && change.member) || "";
  const edit = (deed: CardOrder["edit"]["deed"], value: string | number, subject = "") => ({
    edit: { deed, owner, subject, value: String(value) },
  });
  if ("money" in change) return edit("party-money", change.money);
  if ("stat" in change) return edit("stat", change.value, String(change.stat));
  if ("learn" in change) return edit("learn", change.learn);
  if ("forget" in change) return edit("forget", change.forget);
  if ("approval" in change) return edit("approval", change.approval);
  if ("dropAddIn" in change) return edit("drop-add-in", change.dropAddIn);
  if ("give" in change) return { ...edit("give", ""), source: host.addHidden(change.give) };
  if ("face" in change) return { ...edit("face", ""), source: host.addHidden(change.face) };
  throw invalid(`there is no such change of a save: ${JSON.stringify(change)}`);
}

/** Writes a new slot with all of the changes, or nothing. */
export async function savegame(
  slot: string,
  newSlot: string,
  changes: readonly SaveChange[],
  options: SaveOptions = {},
): Promise<Written> {
  const isState = /\.das$/i.test(slot);
  const { host, scopes } = await Host.open([isState ? dirname(slot) : slot], options);
  try {
    const address = saveIn(host, scopes[0] ?? "", slot, isState ? basename(slot) : undefined);
    const notes = changes.flatMap((change) => host.engine.editCard({ address, ...orderOf(host, change) }));
    const folder = /\.zip$/i.test(newSlot) ? parse(newSlot).name : "";
    const bundle = host.engine.newSlot({ id: host.takeId(), address, folder, title: options.title });
    return { files: await writeBundle(host, bundle, newSlot, options), notes: [...new Set(notes)] };
  } finally {
    host.close();
  }
}
