// Findings by mod. They come in batches, from several workers, so only a host has them all.
import { counted } from "./counts.ts";

interface OfMod {
  mod?: string | undefined;
}

export interface Conflict extends OfMod {
  kind: string;
  related: (OfMod & { hidden?: boolean | undefined })[];
}

export interface ModGroup<Item> {
  title: string;
  items: Item[];
}

const UNPLACED = "Other files";

function hidingTitle(winner: string, loser: string, isDecided: boolean, count: number): string {
  const files = counted(count, "file");
  if (winner === loser) return `${winner} has ${files} twice`;
  return isDecided ? `${winner} hides ${files} of ${loser}` : `${winner} and ${loser} both have ${files}`;
}

/** "A hides 12 files of B", the largest first. A file that hides those of two mods is in two groups. */
export function byHiding<Item extends Conflict>(conflicts: readonly Item[]): ModGroup<Item>[] {
  const pairs = new Map<string, { winner: string; loser: string; isDecided: boolean; items: Item[] }>();
  for (const conflict of conflicts) {
    const winner = conflict.mod ?? UNPLACED;
    const isDecided = conflict.kind === "conflict";
    for (const loser of new Set(conflict.related.filter(({ hidden }) => hidden).map(({ mod }) => mod ?? UNPLACED))) {
      const key = JSON.stringify([winner, loser, isDecided]);
      const pair = pairs.get(key) ?? { winner, loser, isDecided, items: [] };
      pairs.set(key, pair);
      pair.items.push(conflict);
    }
  }
  return [...pairs.values()]
    .sort((a, b) => b.items.length - a.items.length)
    .map(({ winner, loser, isDecided, items }) => ({
      title: hidingTitle(winner, loser, isDecided, items.length),
      items,
    }));
}

/** In the order in which the mods first come up. */
export function byMod<Item extends OfMod>(findings: readonly Item[]): ModGroup<Item>[] {
  const groups = new Map<string, ModGroup<Item>>();
  for (const finding of findings) {
    const title = finding.mod ?? UNPLACED;
    const group = groups.get(title) ?? { title, items: [] };
    groups.set(title, group);
    group.items.push(finding);
  }
  return [...groups.values()];
}
