import type { ArchiveInfo } from "../../../wasm/types.ts";
import { useAnswer } from "../../components/hooks.ts";
import { Fault } from "../../components/Messages.tsx";
import { engine } from "../../state/engine.ts";
import { Cards } from "./Cards.tsx";

/** The add-ins of a DAZIP, on the archive's own page. Nothing for other archives. */
export function AddInCards({ archive: { address, locked } }: { archive: ArchiveInfo }) {
  const {
    value: summary,
    error,
    isCurrent,
  } = useAnswer(async () => (locked ? undefined : engine.packageSummary({ address })), [address, locked]);
  if (!isCurrent) return null;
  if (error) return <Fault error={error} />;
  return summary ? <Cards summary={summary} /> : null;
}
