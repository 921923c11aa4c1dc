import { useLayoutEffect } from "preact/hooks";
import { Empty } from "../components/Messages.tsx";
import { counted, pathOf } from "../format.ts";
import { revision } from "../state/engine.ts";
import { FindingList } from "./FindingList.tsx";
import { ReportFoot } from "./ReportFoot.tsx";
import { expectSearch, repeatStaleSearch, searchForm, searchReport, startSearch } from "./search.ts";

const TYPES = {
  "": "Any type",
  string: "Text",
  int: "Whole number",
  float: "Decimal number",
  resource: "File name",
};

export function SearchPanel() {
  const form = searchForm.value;
  const report = searchReport.value;
  const findings = report?.findings.value ?? [];
  useLayoutEffect(repeatStaleSearch, [revision.value]);
  const typed = (key: keyof typeof form) => (event: { currentTarget: { value: string } }) => {
    searchForm.value = { ...searchForm.value, [key]: event.currentTarget.value };
  };
  const submit = (event: Event) => {
    event.preventDefault();
    startSearch();
  };
  return (
    <>
      <form class="toolbar search-form" onSubmit={submit}>
        <input
          type="search"
          aria-label="Text or number to find"
          placeholder="Text, a spoken line or a number"
          value={form.text}
          onFocus={expectSearch}
          onInput={typed("text")}
        />
        <button type="submit" class="primary">
          Search
        </button>
        <input
          type="text"
          aria-label="Only in the field"
          placeholder="In any field"
          value={form.field}
          onInput={typed("field")}
        />
        <select aria-label="Only of the type" value={form.type} onChange={typed("type")}>
          {Object.entries(TYPES).map(([value, label]) => (
            <option key={value} value={value}>
              {label}
            </option>
          ))}
        </select>
      </form>
      {!report && <Empty>Looks at the values inside every open file, compressed and unlocked ones too.</Empty>}
      {report && findings.length === 0 && <Empty>{report.state.value === "done" && "Nothing was found."}</Empty>}
      <FindingList label="Matches" findings={findings} opensAsItMoves />
      {report && (
        <ReportFoot
          report={report}
          summary={`${counted(findings.length, "match", "matches")} in ${counted(report.examined.value, "file")}`}
          findings={findings}
          columns={{ File: pathOf, Field: ({ label }) => label, Value: ({ text }) => text }}
        />
      )}
    </>
  );
}
