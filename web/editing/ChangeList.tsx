// What has been changed in a resource or an archive, in words.
import type { ChangedEntry, ChangedResource } from "../../wasm/types.ts";
import { useAnswer } from "../components/hooks.ts";
import { IconButton } from "../components/Icon.tsx";
import { Fault } from "../components/Messages.tsx";
import { fileNameOf, grouped } from "../format.ts";
import { changeLines } from "../reports/Change.tsx";
import { changeEntries } from "../state/edits.ts";
import { engine } from "../state/engine.ts";
import { attempt } from "../state/notices.ts";

function FieldChanges({ address }: ChangedResource) {
  const { value, error } = useAnswer(() => engine.editedFields({ address }), [address]);
  if (error) return <Fault error={error} />;
  return (
    <>
      {value?.findings.map((change, index) => (
        <p key={index}>
          <bdi>{change.label}</bdi> <bdi>{changeLines(change)[1]}</bdi>
        </p>
      ))}
    </>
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
            icon="close"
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
export function ChangeList({ place, within }: { place: ChangedResource; within: string }) {
  const name = fileNameOf(place.name);
  const isDeeper = place.location.length > within.length;
  return (
    <section class="changes" aria-label={`Changes to ${name}`}>
      <h3>
        <bdi>{name}</bdi> {isDeeper && <bdi class="hint">in {fileNameOf(place.location)}</bdi>}
      </h3>
      {place.isArchive ? <EntryChanges {...place} /> : <FieldChanges {...place} />}
    </section>
  );
}
