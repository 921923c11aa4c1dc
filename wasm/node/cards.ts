import type { Address, CardLine, CardSection } from "../types.ts";
import type { CardReport, ReportItem } from "./api.ts";
import type { Host } from "./host.ts";

export function cardReport(host: Host, address: Address): CardReport {
  const { title, description, sections } = host.engine.card({ address, filter: "" });
  const itemOf = (section: CardSection, { label, text, note, field, link }: CardLine): ReportItem => ({
    ...host.placeOf(section.address),
    ...(field && { field }),
    kind: "line",
    label,
    text,
    ...(note && { note }),
    section: [section.tab, section.group, section.title].filter(Boolean).join(" > "),
    related: link
      ? [{ ...host.placeOf(link.address), ...(link.row !== undefined && { row: link.row }), note: "" }]
      : [],
  });
  return {
    title,
    description,
    lines: sections.flatMap((section) => section.lines.map((line) => itemOf(section, line))),
  };
}
