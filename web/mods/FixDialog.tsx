// A fix, with its choices and with what the checks make of the install once it is laid over it.
import { useState } from "preact/hooks";
import type { CheckedFix, FixRecipe } from "../../wasm/types.ts";
import { Dialog, Form } from "../components/Dialog.tsx";
import { useAnswer } from "../components/hooks.ts";
import { Icon, type IconName } from "../components/Icon.tsx";
import { Fault } from "../components/Messages.tsx";
import { counted, sentence } from "../format.ts";
import { showDialog } from "../state/dialogs.ts";
import { engine } from "../state/engine.ts";
import { withNewFile } from "../state/files.ts";
import { notify } from "../state/notices.ts";
import { chooseDestination, destinations, writeBundle } from "../transfer/bundle.ts";
import { PatchChoices } from "./PatchChoices.tsx";
import "./mods.css";

function Lines({ icon, lines }: { icon: IconName; lines: string[] }) {
  return (
    <>
      {lines.map((line) => (
        <p key={line} class="fix-line">
          <Icon name={icon} /> <span>{sentence(line)}</span>
        </p>
      ))}
    </>
  );
}

function Outcome({ fix }: { fix: CheckedFix }) {
  const { files, notes, unfollowed, gone, came, remaining, winner } = fix;
  if (files.length === 0) return <Lines icon="note" lines={["Nothing needs mending here", ...notes]} />;
  const good = [
    ...(winner ? [winner] : []),
    ...gone.map((problem) => `Mended: ${problem}`),
    ...(came.length === 0 ? ["With it laid over your files, the checks find no new problem"] : []),
  ];
  return (
    <div role="status" class="fix-outcome">
      <Lines icon="error" lines={came.map((problem) => `New problem: ${problem}`)} />
      <Lines icon="check" lines={good} />
      <Lines icon="warning" lines={unfollowed.map((line) => `Not changed: ${line}`)} />
      <Lines icon="note" lines={notes} />
      {remaining.length > 0 && (
        <details>
          <summary>{counted(remaining.length, "other problem remains", "other problems remain")}</summary>
          <Lines icon="warning" lines={remaining} />
        </details>
      )}
      <details open={files.length < 4}>
        <summary>{counted(files.length, "new file")}</summary>
        <p class="hint">{files.join(", ")}</p>
      </details>
    </div>
  );
}

function Choices({ recipe, onChange }: { recipe: FixRecipe; onChange(recipe: FixRecipe): void }) {
  const { patch, renumber, unpack } = recipe;
  if (patch) return <PatchChoices patch={patch} onChange={(changed) => onChange({ patch: changed })} />;
  if (unpack) return null;
  if (renumber) {
    return (
      <label>
        New id
        <input
          type="text"
          inputMode="numeric"
          placeholder="A free one"
          value={renumber.newId}
          onInput={({ currentTarget }) => onChange({ renumber: { ...renumber, newId: currentTarget.value } })}
        />
      </label>
    );
  }
  return (
    <label class="switch">
      <input
        type="checkbox"
        onChange={({ currentTarget }) => onChange({ addsUnlisted: currentTarget.checked || undefined })}
      />{" "}
      Add the hairs, heads and tints that are in no list of the character creator
    </label>
  );
}

function FixDialog({ first, close }: { first: FixRecipe; close(): void }) {
  const [recipe, setRecipe] = useState(first);
  const { value: fix, error, isCurrent } = useAnswer(() => engine.tryFix(recipe), [recipe]);
  const save = async (answers: FormData) => {
    if (!fix) return;
    const destination = await chooseDestination(String(answers.get("how")), "fix");
    const name = `${fix.title.replace(/[^\w.]+/g, " ").trim()}.zip`;
    await withNewFile(
      (id) => engine.newFix({ id, recipe }),
      (bundle) => writeBundle(bundle, destination, name),
    );
    close();
    const where = fix.isCopy
      ? "Install it in place of the original."
      : "Its folders go into Documents/BioWare/Dragon Age.";
    notify({
      kind: "info",
      text: `Saved ${destination.folder?.name ?? name}. ${where} The note in it says how to undo that.`,
    });
  };
  const buttons = (
    <>
      <select name="how" aria-label="Write it">
        {Object.entries(destinations("Into an empty folder"))
          .reverse()
          .map(([key, words]) => (
            <option key={key} value={key}>
              {words}
            </option>
          ))}
      </select>
      <button type="button" onClick={() => close()}>
        Cancel
      </button>
      <button type="submit" class="primary" disabled={!isCurrent || !fix?.files.length}>
        Save
      </button>
    </>
  );
  return (
    <Dialog title={fix?.title ?? (recipe.patch ? "Make a patch" : "Fix")} class="wide" close={close}>
      <Form onSubmit={save} buttons={buttons}>
        <Choices recipe={recipe} onChange={setRecipe} />
        {!isCurrent && <progress aria-label="Checking" />}
        {isCurrent && error !== undefined && <Fault error={error} />}
        {fix && <Outcome fix={fix} />}
        <p class="hint">
          A fix is new files. Your game's folders are not written to, and it has not been tried in the game.
        </p>
      </Form>
    </Dialog>
  );
}

export function showFixDialog(recipe: FixRecipe) {
  return showDialog((close) => <FixDialog first={recipe} close={close} />);
}
