// The first thing shown of an install: what it is, and what is wrong with it.
import { useMemo, useState } from "preact/hooks";
import type { ModGroup } from "../../wasm/mods.ts";
import type { Found, Overview } from "../../wasm/types.ts";
import { useAnswer } from "../components/hooks.ts";
import { Icon } from "../components/Icon.tsx";
import { Menu } from "../components/Menu.tsx";
import { Fault } from "../components/Messages.tsx";
import { counted, fileNameOf, grouped, sentence } from "../format.ts";
import { engine } from "../state/engine.ts";
import { copyItems } from "../transfer/outgoing.ts";
import { Consequences, compareWithWinner, isConflict } from "./Explanation.tsx";
import { LocatedLink } from "./FindingList.tsx";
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

const MORE_AT_ONCE = 200;

function Item({ finding, explains }: { finding: Found; explains: boolean }) {
  return (
    <li>
      <p>
        <LocatedLink located={finding}>{fileNameOf(finding.name)}</LocatedLink> {sentence(finding.text)}{" "}
        {isConflict(finding) && (
          <button type="button" class="link" onClick={() => compareWithWinner(finding)}>
            Compare
          </button>
        )}
      </p>
      {explains && <Consequences finding={finding} />}
    </li>
  );
}

function Group({ group: { title, items }, isOpen }: { group: ModGroup<Found>; isOpen: boolean }) {
  const [most, setMost] = useState(isOpen ? MOST_OF_A_GROUP : 0);
  const shown = items.slice(0, most);
  // The same advice stands once, after the last of those that share it.
  const explains = (index: number) => shown[index]?.advice !== shown[index + 1]?.advice;
  return (
    <details open={isOpen} onToggle={() => setMost(Math.max(most, MOST_OF_A_GROUP))}>
      <summary>
        <bdi>{title}</bdi> {!items.every(isConflict) && <span class="badge">{grouped(items.length)}</span>}
      </summary>
      <ul>
        {shown.map((finding, index) => (
          <Item key={index} finding={finding} explains={explains(index)} />
        ))}
      </ul>
      {items.length > most && (
        <button type="button" class="link" onClick={() => setMost(most + MORE_AT_ONCE)}>
          Show more ({grouped(items.length - most)})
        </button>
      )}
    </details>
  );
}

function Findings({ section: { title, severity, count, groups } }: { section: Section }) {
  return (
    <section aria-label={title}>
      <h3>
        <Icon name={severity} /> {title} <span class="badge">{grouped(count)}</span>
      </h3>
      {groups.map((group, index) => (
        <Group key={group.title} group={group} isOpen={severity !== "note" && index < MOST_OF_A_GROUP} />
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
              </span>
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
