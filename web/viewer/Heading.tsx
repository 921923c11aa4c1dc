import { Fragment } from "preact";
import type { Address, Description, ExportFormat, Fact } from "../../wasm/types.ts";
import { Icon, IconButton } from "../components/Icon.tsx";
import { Menu } from "../components/Menu.tsx";
import { useSeat } from "../components/seat.ts";
import { byteSize, fileNameOf, pathOf, stemOf } from "../format.ts";
import { MakeButtons } from "../making/MakeButtons.tsx";
import { compareItems } from "../reports/compare.ts";
import { archiveOf } from "../state/addresses.ts";
import { pool } from "../state/engine.ts";
import { runJob } from "../state/jobs.ts";
import { linkTo } from "../state/links.ts";
import { attempt, notify } from "../state/notices.ts";
import { closeBeside, openBeside, openInTab, openResource, openScope, type Tab } from "../state/place.ts";
import { extractOne } from "../transfer/extract.tsx";
import { copyText, download } from "../transfer/outgoing.ts";
import { EncodingChoice } from "./EncodingChoice.tsx";
import { reportFault } from "./report-fault.ts";

const EXPORT_LABELS: Record<ExportFormat, string> = {
  csv: "Table as CSV",
  png: "Picture as PNG",
  glb: "Model as GLB",
  txt: "As text",
  nss: "Decompiled source",
  json: "Fields as JSON",
  xml: "Fields as XML",
};

async function exportAs({ address, name }: Description, to: ExportFormat, withTypes?: true) {
  const { bytes, missing } = await runJob("Exporting", ({ signal }) =>
    pool.cancellably(signal, (worker) => worker.convert({ address, to, withTypes })),
  );
  download(`${to === "json" || to === "xml" || to === "txt" ? fileNameOf(name) : stemOf(name)}.${to}`, bytes);
  if (missing.length > 0)
    notify({ kind: "info", text: "Exported without the parts that are not open.", details: missing });
}

function singular(label: string): string {
  const irregular: Record<string, string> = { bodies: "body", meshes: "mesh", vertices: "vertex" };
  return label.replace(/\w+$/, (word) => irregular[word] ?? word.replace(/s$/, ""));
}

/** The short facts, as they read best in one line. */
function headline(facts: Fact[]): string[] {
  const [width, height] = ["width", "height"].map((side) => facts.find(({ label }) => label === side)?.text);
  const others = facts.filter(
    ({ label, text, count }) => text.length < 40 && count !== 0 && !["width", "height"].includes(label),
  );
  return [
    ...(width ? [`${width} × ${height}`] : []),
    ...others.map(({ label, text, count }) =>
      count === undefined ? `${label} ${text}` : `${text} ${count === 1 ? singular(label) : label}`,
    ),
  ];
}

interface Props {
  resource: Description;
  view: Tab | undefined;
  /** False while the next resource is being read. A button would then act on the wrong one. */
  isCurrent: boolean;
  isAside: boolean;
}

export function Heading({ resource, view, isCurrent, isAside }: Props) {
  const seat = useSeat();
  const { address } = resource;
  const isHolder = (outer: Address) => resource.isEmbedded && outer === archiveOf(address);
  return (
    <div class="viewer-heading">
      <div class="viewer-title">
        <h2>
          {resource.trail.slice(0, -1).map(({ address, name }) => (
            <Fragment key={address}>
              <button
                type="button"
                class="link crumb"
                onClick={() => (isHolder(address) ? openResource(address) : openScope(address))}
              >
                {fileNameOf(name)}
              </button>
              <Icon name="caret" />
            </Fragment>
          ))}
          <bdi title={pathOf(resource)}>{fileNameOf(resource.name)}</bdi>
        </h2>
        <div class="actions" inert={!isCurrent}>
          {resource.takesEncoding && <EncodingChoice resource={resource} />}
          <MakeButtons {...resource} />
          <button type="button" onClick={() => attempt(() => extractOne(resource))}>
            <Icon name="download" />
            Extract
          </button>
          <Menu
            label="Export"
            items={[
              ...resource.exports.map((to) => ({ label: EXPORT_LABELS[to], run: () => exportAs(resource, to) })),
              resource.isGda && { label: "Worksheet with a row of types", run: () => exportAs(resource, "csv", true) },
            ]}
          />
          <button
            type="button"
            onClick={() => attempt(() => copyText(linkTo(resource, { ...seat.spot(), view }), "Link"))}
          >
            <Icon name="link" />
            Copy link
          </button>
          <Menu
            label="More for this file"
            icon="more"
            compact
            items={[
              !isAside && { label: "Keep in a tab", run: () => openInTab(address) },
              !isAside && { label: "Move to the side", run: () => openBeside(address) },
              ...compareItems(address, fileNameOf(resource.name), false),
              { label: "This file reads wrong…", apart: true, run: () => reportFault(address) },
            ]}
          />
          {isAside && <IconButton icon="close" label="Close the side pane" onClick={closeBeside} />}
        </div>
      </div>
      <p class="hint">
        {[resource.format, byteSize(resource.size), ...headline(resource.facts)].filter(Boolean).join(" · ")}
      </p>
      {resource.nameParts.length > 0 && (
        <p class="hint name-parts">
          {resource.nameParts.map(({ text, meaning }, index) => (
            <span key={index}>
              <code>{text}</code> {meaning}
            </span>
          ))}
        </p>
      )}
    </div>
  );
}
