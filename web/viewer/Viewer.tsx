import { Fragment } from "preact";
import type { Address, Description, ExportFormat, Fact, Remark } from "../../wasm/types.ts";
import { useAnswer } from "../components/hooks.ts";
import { Icon } from "../components/Icon.tsx";
import { Menu } from "../components/Menu.tsx";
import { Diagnostics, Fault } from "../components/Messages.tsx";
import { Tabs } from "../components/Tabs.tsx";
import { byteSize, fileNameOf, pathOf, stemOf } from "../format.ts";
import { MakeButtons } from "../making/MakeButtons.tsx";
import { compareItems } from "../reports/compare.ts";
import { archiveOf } from "../state/addresses.ts";

import { engine, pool } from "../state/engine.ts";
import { runJob } from "../state/jobs.ts";
import { linkTo } from "../state/links.ts";
import { attempt, notify } from "../state/notices.ts";
import { go, openResource, openScope, place, type Tab } from "../state/place.ts";
import { extractOne } from "../transfer/extract.tsx";
import { copyText, download } from "../transfer/outgoing.ts";
import { ArchivePage } from "./ArchivePage.tsx";
import { EncodingChoice } from "./EncodingChoice.tsx";
import { LoadStatusLine } from "./LoadStatusLine.tsx";
import { UnlockForm } from "./Unlock.tsx";
import { VIEWS } from "./views.ts";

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

function Heading({ resource, view }: { resource: Description; view: Tab | undefined }) {
  const isHolder = (address: Address) => resource.isEmbedded && address === archiveOf(resource.address);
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
        <div class="actions">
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
            onClick={() => attempt(() => copyText(linkTo(resource, { ...place.value, view }), "Link"))}
          >
            <Icon name="link" />
            Copy link
          </button>
          <Menu
            label="More for this resource"
            icon="more"
            compact
            items={compareItems(resource.address, fileNameOf(resource.name), false)}
          />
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

function showFault({ line, path }: Remark) {
  go(line ? { view: "text", line } : { view: "fields", field: path });
}

function Content({ resource }: { resource: Description }) {
  const { error, views } = resource;
  if (resource.archive) return <ArchivePage address={resource.address} isListed={false} />;
  const tabs: Tab[] = error ? views : [...views, "references"];
  // A card does not show every field.
  const usual = tabs.find((tab) => tab !== "card" || place.value.field === undefined);
  const view = tabs.find((tab) => tab === place.value.view) ?? usual;
  const View = view && VIEWS[view].View;
  return (
    <>
      <Heading resource={resource} view={view} />
      {error?.kind === "needs-password" ? (
        <div class="unlock">
          <h3>
            <Icon name="lock" /> This archive is encrypted
          </h3>
          <UnlockForm archive={archiveOf(resource.address)} />
        </div>
      ) : (
        error && <Fault error={error.message} />
      )}
      <LoadStatusLine address={resource.address} />
      <Diagnostics items={resource.diagnostics} onChoose={showFault} />
      {view && View && (
        <>
          <Tabs
            label="Views"
            panel="view"
            tabs={tabs.map((key) => ({
              key,
              label: key === "text" && views.includes("listing") ? "Source" : VIEWS[key].label,
            }))}
            chosen={view}
            onChoose={(key) => go({ view: key })}
          />
          <div id="view" class="view" role="tabpanel" aria-label={VIEWS[view].label}>
            <View resource={resource} />
          </div>
        </>
      )}
    </>
  );
}

export function Viewer({ address }: { address: Address }) {
  const { value, error, isCurrent } = useAnswer(() => engine.describe({ address }), [address]);
  if (error) return <Fault error={error} />;
  return (
    <>
      {!isCurrent && <progress class="loading" aria-label="Reading" />}
      {value && <Content key={value.address} resource={value} />}
    </>
  );
}
