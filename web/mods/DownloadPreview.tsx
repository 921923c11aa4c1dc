// What installing a download would do.
import { useState } from "preact/hooks";
import type { Found, OptionGroup, Scope } from "../../wasm/types.ts";
import { useAnswer } from "../components/hooks.ts";
import { Icon } from "../components/Icon.tsx";
import { Fault } from "../components/Messages.tsx";
import { counted, sentence } from "../format.ts";
import { FindingGroup } from "../reports/FindingGroup.tsx";
import { Holes } from "../reports/Holes.tsx";
import { LeftOut } from "../reports/ReportFoot.tsx";
import { engine } from "../state/engine.ts";
import { attempt } from "../state/notices.ts";
import { whenFilled } from "../state/opening.ts";
import { showFixDialog } from "./FixDialog.tsx";
import "./mods.css";

const FATES = ["new", "replaces", "hidden"];
const isFate = (kind: string, severity: string) => (finding: Found) =>
  finding.kind === kind && finding.severity === severity;
const isProblem = (severity: string) => (finding: Found) =>
  !FATES.includes(finding.kind) && finding.severity === severity;

const GROUPS: [string, (finding: Found) => boolean, boolean][] = [
  ["Errors that it brings", isProblem("error"), true],
  ["Warnings", isProblem("warning"), true],
  ["It hides other mods' files", isFate("replaces", "warning"), true],
  ["Other mods hide its files", isFate("hidden", "warning"), true],
  ["It replaces the game's files", isFate("replaces", "note"), false],
  ["It adds", isFate("new", "note"), false],
  ["Notes", (finding) => isProblem("note")(finding) || isFate("hidden", "note")(finding), false],
];

interface OptionsProps {
  groups: OptionGroup[];
  /** What has been picked since `groups` were worked out. */
  picks: string[] | undefined;
  onPick(picks: string[]): void;
}

function Options({ groups, picks, onPick }: OptionsProps) {
  const chosen =
    picks ?? groups.flatMap(({ options }) => options.filter(({ isChosen }) => isChosen).map(({ id }) => id));
  const toggle = ({ takesOne, options }: OptionGroup, id: string, isOn: boolean) => {
    const stays = (other: string) => other !== id && !(takesOne && options.some((option) => option.id === other));
    onPick([...chosen.filter(stays), ...(isOn ? [id] : [])]);
  };
  return (
    <div class="install-options">
      {groups.map((group) => (
        <fieldset key={group.name}>
          <legend>{group.name}</legend>
          {group.options.map(({ id, name, description }) => (
            <label key={id} title={description}>
              <input
                type={group.takesOne && group.needsOne ? "radio" : "checkbox"}
                name={group.name}
                checked={chosen.includes(id)}
                onChange={({ currentTarget }) => toggle(group, id, currentTarget.checked)}
              />
              <bdi>{name}</bdi>
            </label>
          ))}
        </fieldset>
      ))}
    </div>
  );
}

export function DownloadPreview({ scope }: { scope: Scope }) {
  const [picks, setPicks] = useState<string[]>();
  const {
    value: preview,
    error,
    isCurrent,
  } = useAnswer(() => whenFilled().then(() => engine.preview({ scope, picks })), [scope, picks]);
  if (error) return <Fault error={error} />;
  if (!preview) return <progress aria-label="Working out what it would do" />;
  const { findings, groups, leftOut, meaning } = preview;
  const [verdict = "", ...contents] = meaning;
  const severity = findings[0]?.severity ?? "note";
  return (
    <section class="verdict preview" aria-label="If you install it">
      <h3>If you install it</h3>
      <p class={`message ${severity}`} role="status">
        <Icon name={severity} /> <b>{sentence(verdict)}</b>
      </p>
      <Holes />
      <p>{contents.map(sentence).join(" ")}</p>
      {groups.length > 0 && <Options groups={groups} picks={isCurrent ? undefined : picks} onPick={setPicks} />}
      {GROUPS.map(([title, belongs, isOpen]) => {
        const items = findings.filter(belongs);
        return items.length > 0 && <FindingGroup key={title} group={{ title, items }} isOpen={isOpen} />;
      })}
      {leftOut.length > 0 && (
        <details>
          <summary>{counted(leftOut.length, "file")} would not be installed</summary>
          <p class="hint">{leftOut.join(", ")}</p>
        </details>
      )}
      <div class="actions">
        <button type="button" onClick={() => attempt(() => showFixDialog({ unpack: { scope, picks } }))}>
          Unpack for installing…
        </button>
      </div>
      <LeftOut lines={preview.skipped} />
    </section>
  );
}
