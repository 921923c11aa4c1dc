import type { Scope } from "../../wasm/types.ts";
import { useAnswer } from "../components/hooks.ts";
import { later } from "../components/later.tsx";
import { Empty } from "../components/Messages.tsx";
import { Pane } from "../components/Pane.tsx";
import { Tabs } from "../components/Tabs.tsx";
import { Entries } from "../entries/Entries.tsx";
import { counted } from "../format.ts";
import { conflicts, countOf, problems } from "../reports/kept.ts";
import { Sources } from "../sources/Sources.tsx";
import { isAddress } from "../state/addresses.ts";
import { changedFiles } from "../state/edits.ts";
import { engine } from "../state/engine.ts";
import { sources } from "../state/files.ts";
import { filling } from "../state/opening.ts";
import { go, type Panel, place } from "../state/place.ts";
import { isInSample } from "../state/sample.ts";
import { beside, keepTab, keyOf } from "../state/tabs.ts";
import { ArchivePage, DownloadPreview } from "../viewer/ArchivePage.tsx";
import { Viewer } from "../viewer/Viewer.tsx";
import { AwaitedFile } from "./AwaitedFile.tsx";
import { PANEL_NAMES } from "./commands.ts";
import { useSwitches } from "./PlaythroughChoice.tsx";
import { TabStrip } from "./TabStrip.tsx";
import { Tour } from "./Tour.tsx";

const CompareView = later(async () => (await import("../reports/CompareView.tsx")).CompareView);
const Gallery = later(async () => (await import("../saves/Gallery.tsx")).Gallery);
const RemovalView = later(async () => (await import("../mods/RemovalView.tsx")).RemovalView);
const MergedView = later(async () => (await import("../reports/MergedView.tsx")).MergedView);
const Verdict = later<object>(async () => (await import("../reports/Verdict.tsx")).Verdict);
const PANELS = {
  changes: later(async () => (await import("../editing/ChangesPanel.tsx")).ChangesPanel),
  search: later<object>(async () => (await import("../reports/SearchPanel.tsx")).SearchPanel),
  conflicts: later<object>(async () => (await import("../reports/ConflictsPanel.tsx")).ConflictsPanel),
  problems: later<object>(async () => (await import("../reports/ProblemsPanel.tsx")).ProblemsPanel),
  tables: later<object>(async () => (await import("../reports/TablesPanel.tsx")).TablesPanel),
};

function Filling() {
  return (
    <Empty>
      <span>{counted(filling.value ?? 0, "file")} opened so far…</span>
      <span>You can look at them now. What the game makes of them is told once all are open.</span>
    </Empty>
  );
}

function Folder({ scope }: { scope: Scope }) {
  const isInstall = useSwitches()?.isInstall;
  const { value: slots = [], isCurrent } = useAnswer(() => engine.saveSlots({ scope }), [scope]);
  if (!isCurrent) return null;
  if (slots.length > 0) return <Gallery slots={slots} />;
  return isInstall ? <Verdict /> : <Empty>Choose a file to see what is in it.</Empty>;
}

function Shown() {
  const { scope, address, compare, merged, preview, removal } = place.value;
  if (address !== undefined) return <Viewer address={address} pane="main" />;
  if (compare) return <CompareView key={compare.join()} a={compare[0]} b={compare[1]} />;
  if (merged !== undefined) return <MergedView key={merged} prefix={merged} />;
  if (removal !== undefined) return <RemovalView mod={removal} />;
  if (preview !== undefined) {
    return (
      <div class="page">
        <DownloadPreview key={preview} scope={preview} />
      </div>
    );
  }
  if (isAddress(scope)) return <ArchivePage address={scope} isListed />;
  if (filling.value !== undefined) return <Filling />;
  const showsSample = scope === "" && sources.value.rows.some((row) => isInSample(row.scope));
  return showsSample ? <Tour /> : <Folder scope={scope} />;
}

function Lists() {
  const { scope, panel } = place.value;
  const counts: Partial<Record<Panel, number | undefined>> = {
    conflicts: countOf(conflicts),
    problems: countOf(problems),
  };
  const tabs = (Object.keys(PANEL_NAMES) as Panel[])
    .filter((key) => key !== "changes" || changedFiles.value.length > 0 || panel === key)
    .map((key) => ({ key, label: PANEL_NAMES[key], count: counts[key] }));
  const Report = panel === "entries" ? undefined : PANELS[panel];
  return (
    <>
      <Tabs label="Lists" panel="panel" tabs={tabs} chosen={panel} onChoose={(key) => go({ panel: key })} />
      <div id="panel" class="panel" role="tabpanel" aria-label={tabs.find(({ key }) => key === panel)?.label}>
        {/* The entries stay, so that their filter and selection do. */}
        <div class="panel" hidden={panel !== "entries"}>
          <Entries key={scope} scope={scope} />
        </div>
        {Report && <Report />}
      </div>
    </>
  );
}

function Editors() {
  const keep = () => keepTab(keyOf(place.value));
  return (
    <div class="editors">
      <div class="editor">
        <TabStrip />
        <section
          id="content"
          class="shown"
          aria-label="Content"
          tabIndex={-1}
          onPointerDownCapture={keep}
          onKeyDownCapture={keep}
        >
          <Shown />
        </section>
      </div>
      {beside.value && (
        <section class="shown side" aria-label="Side pane" tabIndex={-1}>
          <Viewer address={beside.value.address} pane="side" />
        </section>
      )}
    </div>
  );
}

export function Workbench() {
  return (
    <>
      <AwaitedFile />
      <main class="workbench">
        {sources.value.rows.length > 1 && (
          <Pane name="sources" label="Sources" width={220}>
            <Sources />
          </Pane>
        )}
        <Pane name="list" label="Lists" width={410}>
          <Lists />
        </Pane>
        <Editors />
      </main>
    </>
  );
}
