import type { Address, LoadStatus } from "../../wasm/types.ts";
import { useAnswer } from "../components/hooks.ts";
import { Icon } from "../components/Icon.tsx";
import { pathOf, sentence } from "../format.ts";
import { engine } from "../state/engine.ts";
import { filling } from "../state/opening.ts";
import { openResource, show } from "../state/place.ts";

function headlineOf({ fate, certainty, isInstalled, copies }: LoadStatus): string {
  if (fate === "not-loaded") return "The game does not load this file.";
  if (certainty === "unknown") return `The game ${fate === "winner" ? "may load this" : "may load another"} copy.`;
  if (fate === "hidden") return "The game loads another copy.";
  if (!isInstalled) return `Once it is installed, the game loads this ${copies > 1 ? "copy" : "file"}.`;
  return `The game loads this ${copies > 1 ? "copy" : "file"}.`;
}

/** Whether the game loads a resource, and if not, which copy it does. */
export function LoadStatusLine({ address }: { address: Address }) {
  const status = useAnswer(async () => (filling.peek() ? undefined : engine.loadStatus({ address })), [address]).value;
  // It keeps its line while it is asked for, so that the view below does not jump.
  if (!status) return <p class="load-status" />;
  const { fate, other, reason } = status;
  const wins = fate === "winner";
  return (
    <p class={`load-status ${fate}`}>
      <Icon name={wins ? "check" : "warning"} /> <b>{headlineOf(status)}</b>{" "}
      {(!wins || status.copies > 1 || status.certainty === "unknown") && <span>{sentence(reason)} </span>}
      {other && (
        <>
          <button type="button" class="link wraps" title={pathOf(other)} onClick={() => openResource(other.address)}>
            Open the copy of {other.mod}
          </button>{" "}
          <button
            type="button"
            class="link"
            onClick={() => show({ compare: wins ? [other.address, address] : [address, other.address] })}
          >
            Compare the two
          </button>
        </>
      )}
    </p>
  );
}
