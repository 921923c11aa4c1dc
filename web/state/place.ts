// Where the user is. It is kept in the history's state and not in the address, so no file name reaches the history.
import { signal } from "@preact/signals";
import type { Address, Scope, View, Whereabouts } from "../../wasm/types.ts";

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
  /** A card's tab, and its group in that. */
  part?: string[] | undefined;
}

export interface Place extends Spot {
  scope: Scope;
  panel: Panel;
  /** The right-hand pane shows one of these, or else the scope. */
  address?: Address | undefined;
  compare?: [Address, Address] | undefined;
  merged?: string | undefined;
  preview?: Scope | undefined;
  removal?: string | undefined;
}

const START: Place = { scope: "", panel: "entries" };
const NOTHING_SHOWN = {
  address: undefined,
  compare: undefined,
  merged: undefined,
  preview: undefined,
  removal: undefined,
  view: undefined,
  field: undefined,
  line: undefined,
  row: undefined,
  part: undefined,
};

export const place = signal(START);

/** Addresses mean nothing once their files are closed. */
let era = Math.random();

export function go(changes: Partial<Place>, how: "push" | "replace" = "push") {
  const next = { ...place.value, ...changes };
  if (JSON.stringify(next) === JSON.stringify(place.value)) return;
  place.value = next;
  try {
    history[`${how}State`]({ era, place: next }, "");
  } catch {
    // Browsers limit the rate of these calls, which a held arrow key can reach.
  }
}

export function show(shown: Partial<Place>, how?: "push" | "replace") {
  go({ ...NOTHING_SHOWN, ...shown }, how);
}

export function openResource(address: Address, spot: Spot = {}, how?: "push" | "replace") {
  show({ address, ...spot }, how);
}

export function openWhereabouts({ address, field, row }: Whereabouts) {
  openResource(address, { field, row });
}

export function openScope(scope: Scope) {
  show({ scope, panel: "entries" });
}

export function selectField(field: string | undefined) {
  go({ field }, "replace");
}

/** The history is forgotten. The user stays where they are, unless that is among what is closed. */
export function forgetPlaces(isClosed: (scope: Scope) => boolean) {
  era = Math.random();
  const { scope, address, preview, compare = [] } = place.value;
  if ([scope, address, preview, ...compare].some((shown) => shown !== undefined && isClosed(shown)))
    place.value = START;
}

export function followHistory() {
  addEventListener("popstate", ({ state }: { state: { era: number; place: Place } | null }) => {
    if (state?.era === era) place.value = state.place;
  });
}
