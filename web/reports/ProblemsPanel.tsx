import { useMemo, useState } from "preact/hooks";
import type { Found } from "../../wasm/types.ts";
import { Empty } from "../components/Messages.tsx";
import { counted, pathOf, sentence } from "../format.ts";
import { FindingList, LocatedLink } from "./FindingList.tsx";
import { problems } from "./kept.ts";
import { ReportFoot } from "./ReportFoot.tsx";

const SEVERITIES = ["error", "warning", "note"] as const;

function Problem({ finding }: { finding: Found }) {
  return (
    <>
      <p class="hint">{pathOf(finding)}</p>
      <p>{sentence(finding.text)}</p>
      {finding.advice && <b>{finding.advice}</b>}
      {finding.related.map((other, index) => (
        <p key={index}>
          <LocatedLink located={other} /> <span class="hint">{other.note}</span>
        </p>
      ))}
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
  const findings = groups.slice(0, showsNotes ? 3 : 2).flat();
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
      {findings.length === 0 && <Empty>{report.state.value === "done" && "No problems were found."}</Empty>}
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
