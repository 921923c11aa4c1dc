import { useState } from "preact/hooks";
import type { ModGroup } from "../../wasm/mods.ts";
import type { Found } from "../../wasm/types.ts";
import { fileNameOf, grouped, sentence } from "../format.ts";
import { FixButton } from "../mods/FixButton.tsx";
import { Consequences, compareWithWinner, isConflict } from "./Explanation.tsx";
import { LocatedLink } from "./FindingList.tsx";
import { MOST_OF_A_GROUP } from "./verdict-text.ts";
import "./verdict.css";

const MORE_AT_ONCE = 200;

function Item({ finding, explains }: { finding: Found; explains: boolean }) {
  return (
    <li>
      <p>
        <LocatedLink located={finding}>{fileNameOf(finding.name)}</LocatedLink> {sentence(finding.text)}{" "}
        {finding.related.some(({ rival }) => rival) && (
          <button type="button" class="link" onClick={() => compareWithWinner(finding)}>
            Compare
          </button>
        )}{" "}
        <FixButton finding={finding} />
      </p>
      {explains && <Consequences finding={finding} />}
    </li>
  );
}

export function FindingGroup({ group: { title, items }, isOpen }: { group: ModGroup<Found>; isOpen: boolean }) {
  const [most, setMost] = useState(isOpen ? MOST_OF_A_GROUP : 0);
  const shown = items.slice(0, most);
  // The same advice stands once, after the last of those that share it.
  const explains = (index: number) => shown[index]?.advice !== shown[index + 1]?.advice;
  return (
    <details open={isOpen} onToggle={() => setMost(Math.max(most, MOST_OF_A_GROUP))}>
      <summary>
        <bdi>{title}</bdi> {!items.every(isConflict) && <span class="badge">{grouped(items.length)}</span>}
      </summary>
      <ul>
        {shown.map((finding, index) => (
          <Item key={index} finding={finding} explains={explains(index)} />
        ))}
      </ul>
      {items.length > most && (
        <button type="button" class="link" onClick={() => setMost(most + MORE_AT_ONCE)}>
          Show more ({grouped(items.length - most)})
        </button>
      )}
    </details>
  );
}
