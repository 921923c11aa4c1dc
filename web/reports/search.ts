import { effect, signal } from "@preact/signals";
import { prepareSearch } from "../../wasm/browser/jobs.ts";
import { pool, revision } from "../state/engine.ts";
import { sources } from "../state/files.ts";
import { go } from "../state/place.ts";
import { Report } from "./report.ts";

export const searchForm = signal({ text: "", field: "", type: "" });
export const searchReport = signal<Report | undefined>(undefined);

/** With fewer files, a search starts at once anyway. */
const FILES_WORTH_PREPARING = 50;

export function expectSearch() {
  if (sources.value.files >= FILES_WORTH_PREPARING) void prepareSearch(pool);
}

export function startSearch(changes: Partial<typeof searchForm.value> = {}) {
  searchForm.value = { ...searchForm.value, ...changes };
  const { text, field, type } = searchForm.value;
  searchReport.value?.cancel();
  searchReport.value =
    text.trim() || field.trim()
      ? new Report("Searching", ["startSearch", { text: text.trim(), field: field.trim(), type }])
      : undefined;
  go({ panel: "search" });
}

/** Its matches are of the files as they were, so it runs again once those have changed. */
export function repeatStaleSearch() {
  const report = searchReport.value;
  if (!report || report.revision === revision.value) return;
  report.cancel();
  searchReport.value = new Report("Searching", report.request);
}

effect(() => {
  if (sources.value.files === 0) searchReport.value = undefined;
});
