import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Found, Located } from "../../wasm/types.ts";
import { Icon } from "../components/Icon.tsx";
import { VirtualList } from "../components/VirtualList.tsx";
import { fileNameOf, pathOf } from "../format.ts";
import { openResource } from "../state/place.ts";
import "./reports.css";

export function openLocated({ address, field, line, row }: Located, how?: "push" | "replace") {
  openResource(address, { field, line, row, ...(line !== undefined && { view: "text" }) }, how);
}

export function LocatedLink({ located, children }: { located: Located; children?: ComponentChildren }) {
  return (
    <button type="button" class="link wraps" title={pathOf(located)} onClick={() => openLocated(located)}>
      {children ?? pathOf(located)}
    </button>
  );
}

interface Props {
  label: string;
  findings: Found[];
  /** The row's two lines. The default is where it is, and then its text. */
  lines?(finding: Found): [ComponentChildren, ComponentChildren];
  /** Shown below the list for the chosen finding. */
  detail?(finding: Found): ComponentChildren;
  /** The default opens it. */
  onOpen?(finding: Found): void;
  /** Whether the arrow keys open it too. Not where the list itself would then go. */
  opensAsItMoves?: boolean;
}

function usualLines(finding: Found): [ComponentChildren, ComponentChildren] {
  return [
    <>
      <b>{fileNameOf(finding.name)}</b> {finding.label}{" "}
      <span class="hint">in {fileNameOf(finding.location) || "the loose files"}</span>
    </>,
    finding.text,
  ];
}

export function FindingList({ label, findings, lines = usualLines, detail, onOpen, opensAsItMoves }: Props) {
  const [chosen, setChosen] = useState<Found>();
  const active = chosen ? findings.indexOf(chosen) : -1;
  const choose = (finding: Found | undefined, opens: boolean, how?: "replace") => {
    setChosen(finding);
    if (finding && opens) onOpen ? onOpen(finding) : openLocated(finding, how);
  };
  if (findings.length === 0) return null;
  return (
    <>
      <VirtualList
        role="listbox"
        label={label}
        class="findings"
        rowHeight={44}
        count={findings.length}
        active={active < 0 ? undefined : active}
        onMove={(index) => choose(findings[index], opensAsItMoves ?? false, "replace")}
        onKeyDown={({ key }) => key === "Enter" && choose(chosen, true)}
        row={(index, props) => {
          const finding = findings[index] as Found;
          const [first, second] = lines(finding);
          return (
            <div
              {...props}
              role="option"
              aria-selected={index === active}
              title={pathOf(finding)}
              onClick={() => choose(finding, true)}
            >
              <bdi>
                {finding.severity && <Icon name={finding.severity} label={finding.severity} />} {first}
              </bdi>
              <bdi class="finding-text">{second}</bdi>
            </div>
          );
        }}
      />
      {detail && chosen && active >= 0 && (
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it.
        <div class="finding-detail" tabIndex={0}>
          {detail(chosen)}
        </div>
      )}
    </>
  );
}
