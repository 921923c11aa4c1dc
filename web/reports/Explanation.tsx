import type { Found } from "../../wasm/types.ts";
import { show } from "../state/place.ts";
import { LocatedLink } from "./FindingList.tsx";

export function isConflict({ kind }: Found): boolean {
  return kind === "conflict" || kind === "undecided";
}

/** What the winner changes about another copy. The usual one differs from it. */
export function compareWithWinner(finding: Found, chosen = finding.related.find(({ rival }) => rival)) {
  const other = chosen ?? finding.related.find(({ address }) => address !== finding.address);
  if (other) show({ compare: [other.address, finding.address] });
}

/** What the player would see, and what to do. */
export function Consequences({ finding: { effect, advice } }: { finding: Found }) {
  return (
    <>
      {effect && (
        <p>
          <span class="hint">In the game:</span> {effect}
        </p>
      )}
      {advice && (
        <p>
          <span class="hint">What to do:</span> <b>{advice}</b>
        </p>
      )}
    </>
  );
}

export function RelatedPlaces({ finding }: { finding: Found }) {
  return (
    <>
      {finding.related.map((other, index) => (
        <p key={index}>
          <LocatedLink located={other} /> <span class="hint">{other.note}</span>
        </p>
      ))}
    </>
  );
}
