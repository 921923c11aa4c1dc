import { invalid } from "../error.ts";
import type { Address, Scope } from "../types.ts";
import type { Host } from "./host.ts";

/** The one save of a folder or an archive, or that of this name. */
export function saveIn({ engine }: Host, scope: Scope, shownAs: string, name?: string): Address {
  const isWanted = (slot: { name: string; location: string }) =>
    name === undefined || (slot.name === name && `dir:${slot.location}` === scope);
  const [slot, ...others] = engine.saveSlots({ scope, inAnyFolder: true }).filter(isWanted);
  if (!slot) throw invalid(`${shownAs} holds no save (.das)`);
  if (others.length > 0)
    throw invalid(`${shownAs} holds ${others.length + 1} saves. Name one slot's folder, or its .das`);
  return slot.address;
}
