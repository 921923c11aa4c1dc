import type { ComponentChildren } from "preact";
import type { Found } from "../../../wasm/types.ts";
import { Empty } from "../../components/Messages.tsx";
import { useSeat } from "../../components/seat.ts";
import { counted, fileNameOf, pathOf } from "../../format.ts";
import { FindingList, openLocated } from "../../reports/FindingList.tsx";
import { ReportFoot } from "../../reports/ReportFoot.tsx";
import { useReport } from "../../reports/report.ts";
import type { ViewProps } from "../view.ts";

function candidateMark({ kind }: Found) {
  return kind.startsWith("candidate") && <span class="badge">candidate</span>;
}

function referenceLines(finding: Found): [ComponentChildren, ComponentChildren] {
  const [target] = finding.related;
  return [
    <>
      <span class={target && "link"}>{finding.text}</span> {candidateMark(finding)}
    </>,
    [finding.label, target ? `in ${fileNameOf(target.location) || "the loose files"}` : "not among the open files"]
      .filter(Boolean)
      .join(" · "),
  ];
}

function referrerLines(finding: Found): [ComponentChildren, ComponentChildren] {
  return [
    <>
      <span class="link">{fileNameOf(finding.name)}</span> {finding.label} {candidateMark(finding)}
    </>,
    `${finding.text}${finding.location && ` · in ${finding.location}`}`,
  ];
}

export function ReferencesView({ resource }: ViewProps) {
  const seat = useSeat();
  // What is missing leads to the field that asks for it.
  const follow = ({ related: [target], field, row }: Found) =>
    target ? openLocated(target) : seat.go({ view: undefined, field, row });
  const outgoing = useReport("Reading references", ["startReferences", { address: resource.address }]);
  const incoming = useReport("Looking for references", ["startReferrers", { name: fileNameOf(resource.name) }]);
  const [references, referrers] = [outgoing.findings.value, incoming.findings.value];
  return (
    <>
      <section class="references" aria-label="References">
        <h3>Refers to</h3>
        {references.length === 0 && <Empty>{outgoing.state.value === "done" && "It refers to nothing."}</Empty>}
        <FindingList label="Refers to" findings={references} lines={referenceLines} onOpen={follow} />
        <ReportFoot
          report={outgoing}
          summary={counted(references.length, "reference")}
          findings={references}
          columns={{
            From: ({ label }) => label,
            To: ({ text }) => text,
            Found: ({ related: [target] }) => target && pathOf(target),
          }}
        />
      </section>
      <section class="references" aria-label="Referenced by">
        <h3>Referenced by</h3>
        {referrers.length === 0 && (
          <Empty>{incoming.state.value === "done" && "Nothing that is open refers to it."}</Empty>
        )}
        <FindingList label="Referenced by" findings={referrers} lines={referrerLines} />
        <ReportFoot
          report={incoming}
          summary={`${counted(referrers.length, "reference")} in ${counted(incoming.examined.value, "file")}`}
          findings={referrers}
          columns={{ File: pathOf, Field: ({ label }) => label }}
        />
      </section>
    </>
  );
}
