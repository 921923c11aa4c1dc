import type { Address } from "../../wasm/types.ts";
import { useAnswer } from "../components/hooks.ts";
import { fileNameOf } from "../format.ts";
import { changeLines } from "../reports/Change.tsx";
import { engine, pool } from "../state/engine.ts";

/** An edited resource against its original. */
export function FieldChanges({ address }: { address: Address }) {
  const found = useAnswer(
    () => Promise.all([engine.describe(address), pool.borrow((worker) => worker.editsAsChanges(address))]),
    [address],
  ).value;
  if (!found) return null;
  const [{ name }, changes] = found;
  return (
    <section class="field-changes" aria-label={`Changes to ${fileNameOf(name)}`}>
      <h3>{fileNameOf(name)}</h3>
      {changes.length === 0 && <p class="hint">Every value is as it was.</p>}
      {changes.map((change, index) => (
        <p key={index}>
          <bdi>{change.label}</bdi> <bdi>{changeLines(change)[1]}</bdi>
        </p>
      ))}
    </section>
  );
}
