import { useMemo, useState } from "preact/hooks";
import { byMod } from "../../wasm/mods.ts";
import type { Found } from "../../wasm/types.ts";
import { Empty } from "../components/Messages.tsx";
import { counted, pathOf, sentence } from "../format.ts";
import { FixButton } from "../mods/FixButton.tsx";
import { Consequences, RelatedPlaces } from "./Explanation.tsx";
import { FindingList } from "./FindingList.tsx";
import { problems } from "./kept.ts";
import { ModChoice } from "./ModChoice.tsx";
import { ReportFoot } from "./ReportFoot.tsx";

const SEVERITIES = ["error", "warning", "note"] as const;

function Problem({ finding }: { finding: Found }) {
  return (
    <>
      <p class="hint">{pathOf(finding)}</p>
      <p>{sentence(finding.text)}</p>
      <Consequences finding={finding} />
      <FixButton finding={finding} />
      <RelatedPlaces finding={finding} />
    </>
  );
}

export function ProblemsPanel() {
  const report = problems.use();
  const [showsNotes, setShowsNotes] = useState(true);
  const all = report?.findings.value;
  const groups = useMemo(
    () => SEVERITIES.map((severity) => all?.filter((finding) => finding.severity === severity) ?? []),
    [all],
  );
  const listed = useMemo(() => groups.slice(0, showsNotes ? 3 : 2).flat(), [groups, showsNotes]);
  const mods = useMemo(() => byMod(listed), [listed]);
  const [chosen, setChosen] = useState<string>();
  const findings = mods.find(({ title }) => title === chosen)?.items ?? listed;
  if (!report) return null;
  return (
    <>
      <div class="toolbar">
        <label>
          <input type="checkbox" checked={showsNotes} onChange={() => setShowsNotes(!showsNotes)} />
          Show notes
        </label>
        <span class="spring" />
        <button type="button" onClick={problems.restart}>
          Check again
        </button>
      </div>
      <ModChoice groups={mods} chosen={chosen} onChoose={setChosen} counts />
      {findings.length === 0 && (
        <Empty>{report.state.value === "done" && "Nothing to mend in the files that were examined."}</Empty>
      )}
      <FindingList
        label="Problems"
        findings={findings}
        opensAsItMoves
        detail={(finding) => <Problem finding={finding} />}
      />
      <ReportFoot
        report={report}
        summary={SEVERITIES.map((severity, index) => counted(groups[index]?.length ?? 0, severity)).join(", ")}
        findings={findings}
        columns={{
          Kind: ({ severity }) => severity,
          Resource: pathOf,
          Where: ({ label }) => label,
          Problem: ({ text }) => text,
          "What to do": ({ advice }) => advice,
        }}
      />
    </>
  );
}
