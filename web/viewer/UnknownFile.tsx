import type { Description, Guess } from "../../wasm/types.ts";
import { Icon } from "../components/Icon.tsx";
import { archiveOf } from "../state/addresses.ts";
import { attempt } from "../state/notices.ts";
import { reportFault } from "./report-fault.ts";

function seemsToBe({ byName, byContent }: Guess): string {
  if (byContent) return `By its first bytes, this is a ${byContent}.`;
  return byName
    ? `By its name, this is of the kind “${byName}”.`
    : "Neither its name nor its first bytes say what this is.";
}

/** Above the bytes of a file that has no other view. */
export function UnknownFile({ resource: { address, guess } }: { resource: Description }) {
  if (!guess) return null;
  const uses = archiveOf(address) ? "extract it, replace it, compare it" : "compare it, pack it";
  return (
    <p class="message note">
      <Icon name="note" />
      <span>
        {seemsToBe(guess)} Erfscope shows only its bytes. You can {uses} and see what uses it.{" "}
        {guess.opener && `To open it, try ${guess.opener}. `}
        <button type="button" class="link" onClick={() => attempt(() => reportFault(address))}>
          It should be readable…
        </button>
      </span>
    </p>
  );
}
