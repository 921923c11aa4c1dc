import { useMemo } from "preact/hooks";
import type { Address, Description, Remark } from "../../wasm/types.ts";
import { useAnswer } from "../components/hooks.ts";
import { Icon } from "../components/Icon.tsx";
import { Diagnostics, Fault } from "../components/Messages.tsx";
import { type Seat, SeatContext } from "../components/seat.ts";
import { Tabs } from "../components/Tabs.tsx";
import { archiveOf } from "../state/addresses.ts";
import { engine } from "../state/engine.ts";
import { go, place, type Spot, type Tab } from "../state/place.ts";
import { beside, tabOf } from "../state/tabs.ts";
import { ArchivePage } from "./ArchivePage.tsx";
import { Heading } from "./Heading.tsx";
import { LoadStatusLine } from "./LoadStatusLine.tsx";
import { UnknownFile } from "./UnknownFile.tsx";
import { UnlockForm } from "./Unlock.tsx";
import { VIEWS } from "./views.ts";

type Pane = "main" | "side";

function tabsOf({ error, views }: Description): Tab[] {
  return error ? views : [...views, "references"];
}

/** Where none is chosen, the first that can show the spot. */
function viewAt(resource: Description, { view, field, row, line }: Spot): Tab | undefined {
  const tabs = tabsOf(resource);
  const hasCells = row !== undefined || resource.isGda || resource.isTalkTable;
  const able: (Tab | false | undefined)[] = [
    view,
    (field !== undefined || row !== undefined) && hasCells && "table",
    field !== undefined && "outline",
    field !== undefined && "fields",
    line !== undefined && "text",
  ];
  return able.find((tab): tab is Tab => tabs.some((one) => one === tab)) ?? tabs[0];
}

/** While the next resource is being read, the old one keeps its last spot and can no longer move it. */
function seatOf(resource: Description, pane: Pane): Seat {
  const { address } = resource;
  const now = (): Spot | undefined => {
    if (pane === "main") return place.value.address === address ? place.value : undefined;
    return beside.value?.address === address ? beside.value.spot : undefined;
  };
  let last: Spot = {};
  return {
    memory: pane === "main" ? tabOf(address)?.memory : beside.peek()?.memory,
    spot() {
      last = now() ?? last;
      return last;
    },
    go(changes, how) {
      const spot = now();
      if (!spot) return;
      const next = { view: viewAt(resource, spot), ...changes };
      if (pane === "main") go(next, how);
      else if (beside.value) beside.value = { ...beside.value, spot: { ...spot, ...next } };
    },
  };
}

function Content({ resource, pane, isCurrent }: { resource: Description; pane: Pane; isCurrent: boolean }) {
  const { error, views } = resource;
  const seat = useMemo(() => seatOf(resource, pane), [views.join()]);
  if (resource.archive) return <ArchivePage address={resource.address} isListed={false} isCurrent={isCurrent} />;
  const view = viewAt(resource, seat.spot());
  const View = view && VIEWS[view].View;
  const panel = pane === "main" ? "view" : "side-view";
  const showFault = ({ line, path }: Remark) =>
    seat.go(line ? { view: "text", line } : { view: "fields", field: path });
  return (
    <SeatContext.Provider value={seat}>
      <Heading resource={resource} view={view} isCurrent={isCurrent} isAside={pane === "side"} />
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
      <UnknownFile resource={resource} />
      {view && View && (
        <>
          <Tabs
            label="Views"
            panel={panel}
            tabs={tabsOf(resource).map((key) => ({
              key,
              label: key === "text" && views.includes("listing") ? "Source" : VIEWS[key].label,
            }))}
            chosen={view}
            onChoose={(key) => seat.go({ view: key })}
          />
          <div id={panel} class="view" role="tabpanel" aria-label={VIEWS[view].label}>
            <View resource={resource} />
          </div>
        </>
      )}
    </SeatContext.Provider>
  );
}

export function Viewer({ address, pane }: { address: Address; pane: Pane }) {
  const { value, error, isCurrent } = useAnswer(() => engine.describe({ address }), [address]);
  if (error) return <Fault error={error} />;
  return (
    <>
      {!isCurrent && <progress class="loading" aria-label="Reading" />}
      {value && <Content key={value.address} resource={value} pane={pane} isCurrent={isCurrent} />}
    </>
  );
}
