// What has been changed in a resource or an archive, in words.
import type { ChangedEntry, ChangedResource, PendingChange } from "../../wasm/types.ts";
import { useAnswer } from "../components/hooks.ts";
import { IconButton } from "../components/Icon.tsx";
import { Fault } from "../components/Messages.tsx";
import { fileNameOf, grouped } from "../format.ts";
import { changeLines } from "../reports/Change.tsx";
import { openLocated } from "../reports/FindingList.tsx";
import { changeEntries, changeResource } from "../state/edits.ts";
import { engine } from "../state/engine.ts";
import { attempt } from "../state/notices.ts";

interface Leaving {
  onLeave?: (() => void) | undefined;
}

function FieldChanges({ address, onLeave }: ChangedResource & Leaving) {
  const { value, error } = useAnswer(() => engine.listChanges({ address }), [address]);
  if (!value) return error ? <Fault error={error} /> : null;
  const revert = (ordinal?: number) => attempt(() => changeResource(() => engine.revertChange({ address, ordinal })));
  const showChange = (change: PendingChange) => {
    onLeave?.();
    openLocated(change);
  };
  return (
    <ul class="entry-changes">
      {value.changes.map((change, index) => (
        <li key={index}>
          <span>
            <button type="button" class="link wraps" onClick={() => showChange(change)}>
              {change.label}
            </button>{" "}
            {change.kind !== "changed" && <span class={`badge ${change.kind}-badge`}>{change.kind}</span>}{" "}
            <bdi>{changeLines(change)[1]}</bdi>
          </span>
          <IconButton icon="undo" label={`Undo the change to ${change.label}`} onClick={() => revert(index)} />
        </li>
      ))}
      {value.count > 1 && (
        <li>
          <span>{value.count > value.changes.length && `and ${grouped(value.count - value.changes.length)} more`}</span>
          <button type="button" class="link" onClick={() => revert()}>
            Undo all {grouped(value.count)}
          </button>
        </li>
      )}
    </ul>
  );
}

function inWords({ name, originalName, isAdded, isRemoved, isReplaced, isRenamed }: ChangedEntry): string {
  if (isAdded) return `Add ${name}`;
  if (isRemoved) return `Remove ${originalName}`;
  if (!isRenamed) return `Replace ${name}`;
  return `Rename ${originalName} to ${name}${isReplaced ? ", and replace it" : ""}`;
}

function EntryChanges({ entries, entryCount }: ChangedResource) {
  return (
    <ul class="entry-changes">
      {entries.map((entry) => (
        <li key={entry.address}>
          <bdi>{inWords(entry)}</bdi>
          <IconButton
            icon="undo"
            label={`Do not ${inWords(entry)}`}
            onClick={() => attempt(() => changeEntries([{ op: "revert", address: entry.address }]))}
          />
        </li>
      ))}
      {entryCount > entries.length && <li>and {grouped(entryCount - entries.length)} more</li>}
    </ul>
  );
}

/** `within` is the path of the archive that is being saved. What lies deeper in it says where. */
export function ChangeList({ place, within, onLeave }: { place: ChangedResource; within: string } & Leaving) {
  const name = fileNameOf(place.name);
  const isDeeper = place.location.length > within.length;
  return (
    <section class="changes" aria-label={`Changes to ${name}`}>
      <h3>
        <bdi>{name}</bdi> {isDeeper && <bdi class="hint">in {fileNameOf(place.location)}</bdi>}
      </h3>
      {place.isArchive ? <EntryChanges {...place} /> : <FieldChanges {...place} onLeave={onLeave} />}
    </section>
  );
}
