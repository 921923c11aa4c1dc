import { byMod } from "../../wasm/mods.ts";
import { Fault } from "../components/Messages.tsx";
import { counted } from "../format.ts";
import { FindingGroup } from "../reports/FindingGroup.tsx";
import { LeftOut } from "../reports/ReportFoot.tsx";
import { useReport } from "../reports/report.ts";

export function RemovalView({ mod }: { mod: string }) {
  const report = useReport("Looking", ["startRemoval", { name: mod }]);
  const findings = report.findings.value;
  const needs = byMod(findings.filter(({ kind }) => kind === "needed"));
  const returning = findings.filter(({ kind }) => kind === "returns");
  const outcome =
    needs.length > 0
      ? `It is needed by: ${needs.map(({ title }) => title).join(", ")}.`
      : `Nothing needs it among the ${counted(report.examined.value, "file")} of other mods and saves that were examined.`;
  return (
    <div class="page verdict">
      <h2>
        If you remove <bdi>{mod}</bdi>
      </h2>
      <b role="status">{report.state.value === "done" ? outcome : report.state.value === "running" && "Looking…"}</b>
      {report.state.value === "failed" && <Fault error={report.error} />}
      {needs.map((group) => (
        <FindingGroup key={group.title} group={group} isOpen />
      ))}
      {returning.length > 0 && <FindingGroup group={{ title: "Loaded again", items: returning }} isOpen={false} />}
      <LeftOut lines={report.skipped.value} />
    </div>
  );
}
