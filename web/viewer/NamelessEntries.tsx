import { useState } from "preact/hooks";
import { useAnswer } from "../components/hooks.ts";
import { counted } from "../format.ts";
import { forgetKeptNames, loadKeptNames } from "../memory/kept-names.ts";
import { applyNameList, recoverMentionedNames } from "../state/names.ts";
import { attempt } from "../state/notices.ts";
import { chooseFiles } from "../transfer/incoming.ts";

/** The ways to name a Dragon Age II archive's entries. */
export function NamelessEntries({ count }: { count: number }) {
  const [forgotten, setForgotten] = useState(0);
  const kept = useAnswer(loadKeptNames, [forgotten]).value;
  const choose = async () => {
    const [list] = await chooseFiles({});
    if (list) await applyNameList(list);
  };
  return (
    <div class="form">
      {count > 0 && (
        <>
          <p>
            {counted(count, "file has", "files have")} only a number for a name. Names can be found in the other files,
            or in a list with one name a line.
          </p>
          <div class="actions">
            <button type="button" onClick={() => attempt(recoverMentionedNames)}>
              Find names in the open files
            </button>
            <button type="button" onClick={() => attempt(choose)}>
              Use a list of names…
            </button>
          </div>
        </>
      )}
      {kept && (
        <p class="hint">
          This browser keeps the list <bdi>{kept.name}</bdi>.{" "}
          <button
            type="button"
            class="link"
            onClick={() => attempt(() => forgetKeptNames().then(() => setForgotten(forgotten + 1)))}
          >
            Forget it
          </button>
        </p>
      )}
    </div>
  );
}
