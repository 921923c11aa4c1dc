import { useMemo, useState } from "preact/hooks";
import type { Found } from "../../wasm/types.ts";
import { Empty } from "../components/Messages.tsx";
import { counted, fileNameOf, grouped, pathOf, sentence } from "../format.ts";
import { show } from "../state/place.ts";
import { FindingList, LocatedLink } from "./FindingList.tsx";
import { conflicts } from "./kept.ts";
import { ReportFoot } from "./ReportFoot.tsx";

/** What the winner changes about another copy. */
function compareWithWinner(finding: Found, other = finding.related.find(({ address }) => address !== finding.address)) {
  if (other) show({ compare: [other.address, finding.address] });
}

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
    </>
  );
}

export function ConflictsPanel() {
  const report = conflicts.use();
  const [showsIdentical, setShowsIdentical] = useState(false);
  const all = report?.findings.value;
  const [differing, identical] = useMemo(
    () => [false, true].map((same) => all?.filter(({ kind }) => (kind === "identical") === same) ?? []),
    [all],
  ) as [Found[], Found[]];
  const findings = showsIdentical ? [...differing, ...identical] : differing;
  if (!report) return null;
  return (
    <>
      <div class="toolbar">
        <label>
          <input type="checkbox" checked={showsIdentical} onChange={() => setShowsIdentical(!showsIdentical)} />
          Show identical copies ({grouped(identical.length)})
        </label>
        <span class="spring" />
        <button type="button" onClick={conflicts.restart}>
          Look again
        </button>
      </div>
      {findings.length === 0 && (
        <Empty>{report.state.value === "done" && "No two different files have the same name."}</Empty>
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
        summary={counted(differing.length, "conflict")}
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
