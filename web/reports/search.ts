import { effect, signal } from "@preact/signals";
import { sources } from "../state/files.ts";
import { go } from "../state/place.ts";
import { Report } from "./report.ts";

export const searchForm = signal({ text: "", field: "", type: "" });
export const searchReport = signal<Report | undefined>(undefined);

export function startSearch(changes: Partial<typeof searchForm.value> = {}) {
  searchForm.value = { ...searchForm.value, ...changes };
  const { text, field, type } = searchForm.value;
  searchReport.value?.cancel();
  searchReport.value =
    text.trim() || field.trim() ? new Report("Searching", ["search", text.trim(), field.trim(), type]) : undefined;
  go({ panel: "search" });
}

effect(() => {
  if (sources.value.files === 0) searchReport.value = undefined;
});
