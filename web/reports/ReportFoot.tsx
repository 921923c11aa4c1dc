import type { Found } from "../../wasm/types.ts";
import { Menu } from "../components/Menu.tsx";
import { Fault } from "../components/Messages.tsx";
import { counted, grouped } from "../format.ts";
import { engine } from "../state/engine.ts";
import { copyItems } from "../transfer/outgoing.ts";
import type { Report } from "./report.ts";

const MOST_SKIPPED_SHOWN = 200;

interface Props {
  report: Report;
  /** "3 matches" */
  summary: string;
  /** What a copy for a forum holds: the findings, and a column for each heading. */
  findings: Found[];
  /** A small table above them, of what the report is about. */
  about?: string[][];
  columns: Record<string, (finding: Found) => string | undefined>;
}

export function LeftOut({ lines }: { lines: string[] }) {
  if (lines.length === 0) return null;
  return (
    <details class="skipped">
      <summary>Left out ({grouped(lines.length)})</summary>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it. */}
      <ul class="names" tabIndex={0}>
        {lines.slice(0, MOST_SKIPPED_SHOWN).map((line) => (
          <li key={line}>{line}</li>
        ))}
        {lines.length > MOST_SKIPPED_SHOWN && <li>and {grouped(lines.length - MOST_SKIPPED_SHOWN)} more</li>}
      </ul>
    </details>
  );
}

function Examined({ report }: { report: Report }) {
  return (
    <p class="skipped hint">
      Examined {counted(report.examined.value, "file")}, for {report.scope.value}.
    </p>
  );
}

/** How far a report is, what it left out, and a way to copy it. */
export function ReportFoot({ report, summary, findings, about = [], columns }: Props) {
  const state = report.state.value;
  const rows = () => [
    Object.keys(columns),
    ...findings.map((finding) => Object.values(columns).map((cell) => cell(finding) ?? "")),
  ];
  const outcome = { running: " so far…", cancelled: " before it was cancelled", failed: " before it failed", done: "" }[
    state
  ];
  return (
    <>
      {state === "failed" && <Fault error={report.error} />}
      <LeftOut lines={report.skipped.value} />
      {report.scope.value && <Examined report={report} />}
      <div class="report-foot">
        <span class="hint" role="status">
          {summary}
          {outcome}
        </span>
        {state === "running" && (
          <button type="button" class="link" onClick={() => report.cancel()}>
            Stop
          </button>
        )}
        <span class="spring" />
        {findings.length > 0 && (
          <Menu
            label="Copy report"
            icon="copy"
            compact
            items={copyItems("Report", (markup) => engine.reportSnippet({ about, rows: rows(), markup }))}
          />
        )}
      </div>
    </>
  );
}
