import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Found, Located } from "../../wasm/types.ts";
import { Icon } from "../components/Icon.tsx";
import { showContextMenu } from "../components/Menu.tsx";
import { VirtualList } from "../components/VirtualList.tsx";
import { fileNameOf, pathOf } from "../format.ts";
import { openBeside, openInTab, openResource, type Spot } from "../state/place.ts";
import { copyText } from "../transfer/outgoing.ts";
import "./reports.css";

function spotOf({ field, line, row }: Located): Spot {
  return { field, line, row, ...(line !== undefined && { view: "text" }) };
}

export function openLocated(located: Located, how?: "push" | "replace") {
  openResource(located.address, spotOf(located), how);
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
  /** The row's two lines. The default is where it is and its text, with its folders below. */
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
      <b>{fileNameOf(finding.name)}</b> {finding.label}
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
  const showsFolders = lines === usualLines;
  return (
    <>
      <VirtualList
        role="listbox"
        label={label}
        class="findings"
        rowHeight={showsFolders ? 62 : 44}
        count={findings.length}
        active={active < 0 ? undefined : active}
        onMove={(index) => choose(findings[index], opensAsItMoves ?? false, "replace")}
        onKeyDown={({ key }) => key === "Enter" && choose(chosen, true)}
        onMenu={(event, index) => {
          const finding = findings[index] as Found;
          setChosen(finding);
          showContextMenu(event, [
            { label: "Open in a new tab", run: () => openInTab(finding.address, spotOf(finding)) },
            { label: "Open to the side", run: () => openBeside(finding.address, spotOf(finding)) },
            { label: "Copy its path", run: () => copyText(pathOf(finding), "Path") },
          ]);
        }}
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
              {showsFolders && (
                <span class="hint finding-folder">
                  <bdi>{pathOf(finding).replace(/[\\/]?[^\\/]*$/, "") || "opened on its own"}</bdi>
                </span>
              )}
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
