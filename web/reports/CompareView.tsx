import type { Description, Found, Scope } from "../../wasm/types.ts";
import { useAnswer } from "../components/hooks.ts";
import { Empty } from "../components/Messages.tsx";
import { counted, pathOf, sentence } from "../format.ts";
import { isAddress } from "../state/addresses.ts";
import { engine } from "../state/engine.ts";
import { show } from "../state/place.ts";
import { Picture } from "../views/image/Picture.tsx";
import { changeLines } from "./Change.tsx";
import { FindingList, LocatedLink, openLocated } from "./FindingList.tsx";
import { ReportFoot } from "./ReportFoot.tsx";
import { useReport } from "./report.ts";

function nameOf(scope: Scope, resource: Description | undefined): string {
  return resource ? pathOf(resource) : scope.replace(/^dir:/, "");
}

function Side({ label, scope, resource }: { label: string; scope: Scope; resource: Description | undefined }) {
  return (
    <p>
      <span class="hint">{label}</span>{" "}
      {resource ? <LocatedLink located={resource} /> : <bdi>{nameOf(scope, resource)}</bdi>}
    </p>
  );
}

/** A changed entry leads to its own comparison. */
function open(finding: Found) {
  const [before] = finding.related;
  before ? show({ compare: [before.address, finding.address] }) : openLocated(finding);
}

export function CompareView({ a, b }: { a: Scope; b: Scope }) {
  const report = useReport("Comparing", ["startComparison", { first: a, second: b }]);
  const [first, second] =
    useAnswer(
      () => Promise.all([a, b].map((scope) => (isAddress(scope) ? engine.describe({ address: scope }) : undefined))),
      [a, b],
    ).value ?? [];
  const findings = report.findings.value;
  const [gist, ...details] = report.meaning.value;
  const arePictures = first?.views.includes("image") && second?.views.includes("image");
  const counts = ["changed", "added", "removed"].map(
    (kind) => `${findings.filter((finding) => finding.kind === kind).length} ${kind}`,
  );
  return (
    <>
      <div class="viewer-heading compare-heading">
        <div class="viewer-title">
          <h2>Comparison</h2>
          <button type="button" onClick={() => show({ compare: [b, a] }, "replace")}>
            Swap sides
          </button>
        </div>
        <Side label="From" scope={a} resource={first} />
        <Side label="To" scope={b} resource={second} />
      </div>
      {gist && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it.
        <section class="meaning" aria-label="What has changed" tabIndex={0}>
          <h3>{sentence(gist)}</h3>
          {details.map((line) => (
            <p key={line}>{line}</p>
          ))}
        </section>
      )}
      {arePictures && (
        <div class="side-by-side">
          <Picture address={a} />
          <Picture address={b} />
        </div>
      )}
      {findings.length === 0 && <Empty>{report.state.value === "done" && "They are the same."}</Empty>}
      <FindingList
        label="Differences"
        findings={findings}
        lines={changeLines}
        onOpen={open}
        detail={(finding) => <p>{changeLines(finding)[1]}</p>}
      />
      <ReportFoot
        report={report}
        summary={`${counted(findings.length, "difference")}: ${counts.join(", ")}`}
        findings={findings}
        about={[
          ["Before", "After"],
          [nameOf(a, first), nameOf(b, second)],
        ]}
        columns={{
          Change: ({ kind }) => kind,
          Where: ({ label }) => label,
          Before: ({ before }) => before,
          After: ({ text }) => text,
        }}
      />
    </>
  );
}
