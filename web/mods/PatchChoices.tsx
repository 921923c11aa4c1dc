// The places that two mods change in different ways, side by side.
import type { PatchRecipe } from "../../wasm/types.ts";
import { useAnswer } from "../components/hooks.ts";
import { engine } from "../state/engine.ts";

export function PatchChoices({ patch, onChange }: { patch: PatchRecipe; onChange(patch: PatchRecipe): void }) {
  const { name, picks } = patch;
  const choices = useAnswer(() => engine.patchChoices({ name }), [name]).value;
  if (!choices || choices.conflicts.length === 0) return null;
  const { mods, conflicts, hasBase } = choices;
  const pick = (input: number, only?: number) =>
    onChange({
      name,
      picks: conflicts.map((_, index) => (index === (only ?? index) ? input : (picks[index] ?? mods.length))),
    });
  return (
    <div class="patch-choices">
      {!hasBase && <p class="hint">The game's own copy is not open, so every difference needs a choice.</p>}
      <table>
        <thead>
          <tr>
            <th>Where</th>
            {hasBase && <th>The game</th>}
            {mods.map((mod, input) => (
              <th key={input}>
                <bdi>{mod}</bdi>{" "}
                <button type="button" class="link" aria-label={`Take all of ${mod}`} onClick={() => pick(input)}>
                  all
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {conflicts.map(({ label, base, values }, index) => (
            <tr key={index}>
              <th>{label}</th>
              {hasBase && <td>{base}</td>}
              {values.map((value, input) => (
                <td key={input}>
                  <label>
                    <input
                      type="radio"
                      name={`conflict-${index}`}
                      checked={picks[index] === input}
                      onChange={() => pick(input, index)}
                    />
                    <bdi>{value || "(empty)"}</bdi>
                  </label>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
