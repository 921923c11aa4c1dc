import type { ModGroup } from "../../wasm/mods.ts";
import type { Found } from "../../wasm/types.ts";

interface Props {
  groups: ModGroup<Found>[];
  chosen: string | undefined;
  onChoose(title: string | undefined): void;
  /** Whether the titles lack a count. */
  counts?: boolean;
}

/** The mods of a report. Choosing one narrows the list below to it. */
export function ModChoice({ groups, chosen, onChoose, counts }: Props) {
  if (groups.length === 0) return null;
  return (
    <fieldset class="mod-choice" aria-label="By mod">
      {groups.map(({ title, items }) => (
        <button
          key={title}
          type="button"
          class="quiet"
          aria-pressed={title === chosen}
          onClick={() => onChoose(title === chosen ? undefined : title)}
        >
          <bdi>{title}</bdi>
          {counts && <span class="badge">{items.length}</span>}
        </button>
      ))}
    </fieldset>
  );
}
