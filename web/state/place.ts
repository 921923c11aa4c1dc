// Where the user is. It is kept in the history's state and not in the address, so no file name reaches the history.
import { signal } from "@preact/signals";
import type { Address, Scope, View, Whereabouts } from "../../wasm/types.ts";
import { beside, dropTabs, keepTab, keyOf, noteShown, type OpenTab, tabOf, tabs } from "./tabs.ts";

export type Panel = "entries" | "search" | "conflicts" | "problems" | "tables" | "changes";
export type Tab = View | "references";

/** A spot in a resource. */
export interface Spot {
  view?: Tab | undefined;
  /** The path of the selected field, which all views of a resource share. */
  field?: string | undefined;
  line?: number | undefined;
  /** A row of the resource's table, counted in its stored order. */
  row?: number | undefined;
  /** A card's tab and its group in that, or the clip that a model plays. */
  part?: string[] | undefined;
}

/** The right-hand pane shows one of these, or else the scope. */
export interface Shown extends Spot {
  address?: Address | undefined;
  compare?: [Address, Address] | undefined;
  merged?: string | undefined;
  preview?: Scope | undefined;
  removal?: string | undefined;
}

export interface Place extends Shown {
  scope: Scope;
  panel: Panel;
}

const START: Place = { scope: "", panel: "entries" };

export const place = signal(START);

/** Addresses mean nothing once their files are closed. */
let era = Math.random();

function arrive(next: Place) {
  const { scope: _, panel: __, ...shown } = next;
  noteShown(shown);
  place.value = next;
}

function travel(next: Place, how: "push" | "replace" = "push") {
  const alike = (one: Place) => JSON.stringify(one, Object.keys({ ...next, ...place.value }));
  if (alike(next) === alike(place.value)) return;
  arrive(next);
  try {
    history[`${how}State`]({ era, place: next }, "");
  } catch {
    // Browsers limit the rate of these calls, which a held arrow key can reach.
  }
}

export function go(changes: Partial<Place>, how?: "push" | "replace") {
  travel({ ...place.value, ...changes }, how);
}

export function show(shown: Partial<Place>, how?: "push" | "replace") {
  const { scope, panel } = place.value;
  travel({ scope, panel, ...shown }, how);
}

/** Without a spot, a resource that has a tab is shown as it was left. */
export function openResource(address: Address, spot?: Spot, how?: "push" | "replace") {
  show({ ...(spot ?? tabOf(address)?.shown), address }, how);
}

export function openInTab(address: Address, spot?: Spot) {
  keepTab(keyOf(place.value));
  openResource(address, spot);
  keepTab(address);
}

export function openWhereabouts({ address, field, row }: Whereabouts) {
  openResource(address, { field, row });
}

export function openScope(scope: Scope) {
  show({ scope, panel: "entries" });
}

export function closeTabs(goes: (tab: OpenTab) => boolean) {
  const at = tabs.value.findIndex(({ key }) => key === keyOf(place.value));
  const current = tabs.value[at];
  dropTabs(goes);
  if (current && goes(current)) show(tabs.value[Math.min(at, tabs.value.length - 1)]?.shown ?? {});
}

/** Moves a resource into the second pane. */
export function openBeside(address: Address, spot?: Spot) {
  const { shown, memory } = tabOf(address) ?? { shown: {}, memory: new Map() };
  keepTab(keyOf(place.value));
  beside.value = { address, spot: spot ?? shown, memory };
  closeTabs(({ key }) => key === address);
}

export function closeBeside() {
  beside.value = undefined;
}

/** The history is forgotten. The user stays where they are, unless that is among what is closed. */
export function forgetPlaces(isClosed: (scope: Scope) => boolean) {
  era = Math.random();
  const isGone = ({ address, preview, compare }: Shown) =>
    [address, preview, ...(compare ?? [])].some((shown) => shown !== undefined && isClosed(shown));
  dropTabs(({ shown }) => isClosed("") || isGone(shown));
  if (beside.value && isClosed(beside.value.address)) closeBeside();
  if (isClosed(place.value.scope) || isGone(place.value)) place.value = START;
}

export function followHistory() {
  addEventListener("popstate", ({ state }: { state: { era: number; place: Place } | null }) => {
    if (state?.era === era) arrive(state.place);
  });
}
