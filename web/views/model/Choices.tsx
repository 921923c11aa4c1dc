// What can be shown with a model: a collision body, a clip; and with a clip, a model.
import type { ShownScene } from "../../../wasm/types.ts";

interface Props {
  scene: ShownScene;
  chosen: string;
  onChoose(value: string): void;
}

export const MATCHING_OVERLAY = "*";

function options(names: string[]) {
  return names.map((name) => (
    <option key={name} value={name}>
      {name}
    </option>
  ));
}

/** Once the matching body is chosen, each further mesh comes with its own. */
export function BodyChoice({ scene: { overlays, matchingOverlay }, chosen, onChoose }: Props) {
  const shown = chosen === MATCHING_OVERLAY ? matchingOverlay : chosen;
  const choose = (name: string) => onChoose(name !== "" && name === matchingOverlay ? MATCHING_OVERLAY : name);
  return (
    <>
      <label>
        Body
        <select value={shown} onChange={(event) => choose(event.currentTarget.value)}>
          <option value="">None</option>
          {options(overlays)}
        </select>
      </label>
      {matchingOverlay !== "" && shown !== matchingOverlay && (
        <button type="button" class="link" onClick={() => choose(matchingOverlay)}>
          Lay {matchingOverlay} over it
        </button>
      )}
    </>
  );
}

export function ClipChoice({ scene: { clips, openClips }, chosen, onChoose }: Props) {
  const fitting = clips.filter(({ channels }) => channels > 0).map(({ name }) => name);
  const others = openClips.filter((name) => !fitting.includes(name));
  return (
    <label>
      Animation
      <select value={chosen} onChange={(event) => onChoose(event.currentTarget.value)}>
        <option value="">Rest pose</option>
        {options(fitting)}
        {others.length > 0 && <optgroup label="Other open animations">{options(others)}</optgroup>}
      </select>
    </label>
  );
}

export function ModelChoice({ scene: { models }, chosen, onChoose }: Props) {
  return (
    <label>
      Model
      <select value={chosen} onChange={(event) => onChoose(event.currentTarget.value)}>
        {chosen === "" && <option value="">Choose…</option>}
        {options(models)}
      </select>
    </label>
  );
}
