import { useMemo, useState } from "preact/hooks";
import { byHiding } from "../../wasm/mods.ts";
import type { Found } from "../../wasm/types.ts";
import { Empty } from "../components/Messages.tsx";
import { counted, fileNameOf, grouped, pathOf, sentence } from "../format.ts";
import { FixButton } from "../mods/FixButton.tsx";
import { Consequences, compareWithWinner, isConflict } from "./Explanation.tsx";
import { FindingList, LocatedLink } from "./FindingList.tsx";
import { conflicts } from "./kept.ts";
import { ModChoice } from "./ModChoice.tsx";
import { ReportFoot } from "./ReportFoot.tsx";

function Copies({ finding }: { finding: Found }) {
  return (
    <>
      <p>{sentence(finding.text)}</p>
      <ol>
        {finding.related.map((copy) => (
          <li key={copy.address}>
            <LocatedLink located={copy} /> {copy.note && <b>{copy.note}</b>}{" "}
            {copy.address !== finding.address && (
              <button type="button" class="link" onClick={() => compareWithWinner(finding, copy)}>
                Compare
              </button>
            )}
          </li>
        ))}
      </ol>
      <Consequences finding={finding} />
      <FixButton finding={finding} />
    </>
  );
}

function sorted(all: Found[]) {
  const pressing = all.filter(({ severity }) => severity !== "note");
  const notes = all.filter(({ severity }) => severity === "note");
  return {
    pressing,
    groups: byHiding(pressing),
    layered: notes.filter(isConflict),
    identical: notes.filter((finding) => !isConflict(finding)),
  };
}

export function ConflictsPanel() {
  const report = conflicts.use();
  const [showsIdentical, setShowsIdentical] = useState(false);
  const [showsLayered, setShowsLayered] = useState(false);
  const [chosen, setChosen] = useState<string>();
  const all = report?.findings.value;
  const { pressing, groups, layered, identical } = useMemo(() => sorted(all ?? []), [all]);
  const findings = groups.find(({ title }) => title === chosen)?.items ?? [
    ...pressing,
    ...(showsLayered ? layered : []),
    ...(showsIdentical ? identical : []),
  ];
  if (!report) return null;
  return (
    <>
      <div class="toolbar">
        <label>
          <input type="checkbox" checked={showsLayered} onChange={() => setShowsLayered(!showsLayered)} />
          Replaced game files ({grouped(layered.length)})
        </label>
        <label>
          <input type="checkbox" checked={showsIdentical} onChange={() => setShowsIdentical(!showsIdentical)} />
          Identical copies ({grouped(identical.length)})
        </label>
        <span class="spring" />
        <button type="button" onClick={conflicts.restart}>
          Look again
        </button>
      </div>
      <ModChoice groups={groups} chosen={chosen} onChoose={setChosen} />
      {findings.length === 0 && (
        <Empty>{report.state.value === "done" && "Among the files examined, no mod hides a file of another."}</Empty>
      )}
      <FindingList
        label="Conflicts"
        findings={findings}
        opensAsItMoves
        onOpen={compareWithWinner}
        lines={(finding) => [
          <>
            <b>{fileNameOf(finding.name)}</b> <span class="hint">{finding.label}</span>
          </>,
          finding.text,
        ]}
        detail={(finding) => <Copies finding={finding} />}
      />
      <ReportFoot
        report={report}
        summary={counted(pressing.length, "conflict")}
        findings={findings}
        columns={{
          Name: ({ name }) => fileNameOf(name),
          Outcome: ({ text }) => text,
          Copies: ({ related }) => related.map((copy) => pathOf(copy) + (copy.note && ` (${copy.note})`)).join("; "),
        }}
      />
    </>
  );
}
