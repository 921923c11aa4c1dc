// The tabs of the right-hand pane. One that has only been looked at gives way to the next, so a quick look leaves none behind.
import { signal } from "@preact/signals";
import type { Address } from "../../wasm/types.ts";
import type { Shown, Spot } from "./place.ts";

const MOST_TABS = 12;

/** What its views want back when they are shown again: how far they are scrolled, a filter. */
export type Memory = Map<string, unknown>;

export interface OpenTab {
  key: string;
  shown: Shown;
  isKept: boolean;
  memory: Memory;
}

export const tabs = signal<OpenTab[]>([]);
/** The file in the second pane. */
export const beside = signal<{ address: Address; spot: Spot; memory: Memory } | undefined>(undefined);

/** Nothing for a folder or an archive, which has no tab. */
export function keyOf({ address, compare, merged, preview, removal }: Shown): string | undefined {
  const others = { compare, merged, preview, removal };
  return address ?? (Object.values(others).some((one) => one !== undefined) ? JSON.stringify(others) : undefined);
}

export function tabOf(key: string | undefined): OpenTab | undefined {
  return tabs.peek().find((tab) => tab.key === key);
}

export function noteShown(shown: Shown) {
  const key = keyOf(shown);
  if (key === undefined) return;
  const known = tabOf(key);
  // The strip of tabs does not draw a spot, so it need not hear of each.
  if (known) return void Object.assign(known, { shown });
  const kept = tabs.peek().filter(({ isKept }) => isKept);
  tabs.value = [...kept.slice(1 - MOST_TABS), { key, shown, isKept: false, memory: new Map() }];
}

export function keepTab(key: string | undefined) {
  if (tabOf(key)?.isKept === false)
    tabs.value = tabs.value.map((tab) => (tab.key === key ? { ...tab, isKept: true } : tab));
}

export function dropTabs(goes: (tab: OpenTab) => boolean) {
  tabs.value = tabs.value.filter((tab) => !goes(tab));
}
