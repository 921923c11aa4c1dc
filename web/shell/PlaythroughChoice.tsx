// The campaign and language that the game is taken to be running. Every answer about the game holds for them.
import type { Alternative, Switches } from "../../wasm/types.ts";
import { useAnswer } from "../components/hooks.ts";
import { engine, refresh } from "../state/engine.ts";
import { attempt } from "../state/notices.ts";
import { filling } from "../state/opening.ts";
import { openScope } from "../state/place.ts";

export function useSwitches(): Switches | undefined {
  return useAnswer(async () => (filling.peek() ? undefined : engine.switches()), []).value;
}

interface Props {
  label: string;
  alternatives: Alternative[];
  chosen: string;
  onChoose(value: string): void;
}

function Switch({ label, alternatives, chosen, onChoose }: Props) {
  if (alternatives.length < 2) return null;
  return (
    <select aria-label={label} title={label} value={chosen} onChange={(event) => onChoose(event.currentTarget.value)}>
      {alternatives.map(({ value, name }) => (
        <option key={value} value={value}>
          {name}
        </option>
      ))}
    </select>
  );
}

export function PlaythroughChoice() {
  const switches = useSwitches();
  if (!switches) return null;
  const { campaigns, campaign, languages, language } = switches;
  const choose = (changed: { campaign?: string; language?: string }) =>
    attempt(() => engine.choosePlaythrough({ campaign, language, ...changed }).then(refresh));
  return (
    <>
      {switches.isInstall && (
        <button type="button" onClick={() => openScope("")}>
          Verdict
        </button>
      )}
      <Switch
        label="Campaign"
        alternatives={campaigns}
        chosen={campaign}
        onChoose={(uid) => choose({ campaign: uid })}
      />
      <Switch
        label="Language"
        alternatives={languages}
        chosen={language}
        onChoose={(tag) => choose({ language: tag })}
      />
    </>
  );
}
