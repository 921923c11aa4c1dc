// The first thing shown of an install: what it is, and what is wrong with it.
import { useMemo } from "preact/hooks";
import type { Overview } from "../../wasm/types.ts";
import { useAnswer } from "../components/hooks.ts";
import { Icon } from "../components/Icon.tsx";
import { Menu } from "../components/Menu.tsx";
import { Fault } from "../components/Messages.tsx";
import { counted, grouped } from "../format.ts";
import { engine } from "../state/engine.ts";
import { show } from "../state/place.ts";
import { copyItems } from "../transfer/outgoing.ts";
import { FindingGroup } from "./FindingGroup.tsx";
import { Holes } from "./Holes.tsx";
import { verdict } from "./kept.ts";
import { LeftOut } from "./ReportFoot.tsx";
import {
  coverageOf,
  gameLine,
  headlineOf,
  MOST_OF_A_GROUP,
  missingHalf,
  postedLines,
  type Section,
  sectionsOf,
} from "./verdict-text.ts";
import "./verdict.css";

function Findings({ section: { title, severity, count, groups } }: { section: Section }) {
  return (
    <section aria-label={title}>
      <h3>
        <Icon name={severity} /> {title} <span class="badge">{grouped(count)}</span>
      </h3>
      {groups.map((group, index) => (
        <FindingGroup key={group.title} group={group} isOpen={severity !== "note" && index < MOST_OF_A_GROUP} />
      ))}
    </section>
  );
}

function Contents({ overview: { addIns, mods } }: { overview: Overview }) {
  return (
    <section aria-label="What is installed">
      <h3>What is installed</h3>
      <details>
        <summary>{counted(mods.length, "mod")}</summary>
        <ul>
          {mods.map(({ name, files, loaded, isInstalled }) => (
            <li key={name}>
              <bdi>{name}</bdi>{" "}
              <span class="hint">
                {counted(files, "file")}
                {loaded < files && `, ${grouped(files - loaded)} not loaded`}
                {!isInstalled && ", not installed yet"}
              </span>{" "}
              {isInstalled && (
                <button
                  type="button"
                  class="link"
                  aria-label={`If I remove ${name}`}
                  onClick={() => show({ removal: name })}
                >
                  If I remove it
                </button>
              )}
            </li>
          ))}
        </ul>
      </details>
      <details>
        <summary>{counted(addIns.length, "add-in")}</summary>
        <ul>
          {addIns.map(({ uid, title, isOn, isOfficial, reason }, index) => (
            <li key={index}>
              <span class={`badge ${isOn ? "added-badge" : "removed-badge"}`}>{isOn ? "on" : "off"}</span>{" "}
              <bdi>{title}</bdi>{" "}
              <span class="hint">{[uid, isOfficial && "BioWare's", reason].filter(Boolean).join(" · ")}</span>
            </li>
          ))}
        </ul>
      </details>
    </section>
  );
}

export function Verdict() {
  const overview = useAnswer(() => engine.overview(), []).value;
  const report = verdict.use();
  const findings = report?.findings.value;
  const sections = useMemo(() => sectionsOf(findings ?? []), [findings]);
  if (!overview || !report) return null;
  const isRunning = report.state.value === "running";
  const missing = missingHalf(overview);
  return (
    <div class="page verdict">
      <h2>{gameLine(overview)}</h2>
      <div class="actions">
        <b role="status">{headlineOf(report)}</b>
        <span class="spring" />
        <button type="button" onClick={isRunning ? () => report.cancel() : verdict.restart}>
          {isRunning ? "Stop" : "Check again"}
        </button>
        <Menu
          label="Copy for a forum"
          icon="copy"
          items={copyItems("Verdict", (markup) => engine.forumPost({ lines: postedLines(overview, report), markup }))}
        />
      </div>
      {report.state.value === "failed" && <Fault error={report.error} />}
      <Holes />
      {missing && (
        <p class="message note">
          <Icon name="note" /> {missing}
        </p>
      )}
      {sections.map((section) => (
        <Findings key={section.title} section={section} />
      ))}
      <Contents overview={overview} />
      {report.state.value === "done" && <p class="hint">{coverageOf(report)}</p>}
      <LeftOut lines={report.skipped.value} />
    </div>
  );
}
