import { useLayoutEffect, useRef } from "preact/hooks";
import { useAnswer } from "../components/hooks.ts";
import { Icon } from "../components/Icon.tsx";
import { showContextMenu } from "../components/Menu.tsx";
import { moveAmongTabs } from "../components/Tabs.tsx";
import { fileNameOf, pathOf } from "../format.ts";
import { engine } from "../state/engine.ts";
import { closeTabs, openBeside, place, show } from "../state/place.ts";
import { keepTab, keyOf, type OpenTab, tabs } from "../state/tabs.ts";

async function titleOf({
  shown: { address, compare, merged, removal },
}: OpenTab): Promise<{ name: string; tip?: string }> {
  if (address === undefined && !compare)
    return { name: merged ?? (removal ? `Without ${removal}` : "If you install it") };
  const file = await engine.nameAndLocation({ address: address ?? compare?.[1] ?? "" }).catch(() => undefined);
  const name = fileNameOf(file?.name ?? "");
  return { name: compare ? `Compare ${name}` : name || "Gone", ...(file && { tip: pathOf(file) }) };
}

function TabButton({ tab, isChosen, isTabStop }: { tab: OpenTab; isChosen: boolean; isTabStop: boolean }) {
  const element = useRef<HTMLButtonElement>(null);
  const title = useAnswer(() => titleOf(tab), [tab.key]).value;
  const close = () => closeTabs(({ key }) => key === tab.key);
  const { address } = tab.shown;
  useLayoutEffect(() => {
    if (isChosen && element.current) element.current.parentElement?.scrollTo(element.current.offsetLeft - 120, 0);
  }, [isChosen, title?.name]);
  const items = [
    address !== undefined && { label: "Open to the side", run: () => openBeside(address) },
    { label: "Close", keys: "Delete", apart: true, run: close },
    { label: "Close the others", run: () => closeTabs(({ key }) => key !== tab.key) },
    { label: "Close all", run: () => closeTabs(() => true) },
  ];
  return (
    <button
      ref={element}
      type="button"
      role="tab"
      class={tab.isKept ? undefined : "passing"}
      title={title?.tip}
      aria-selected={isChosen}
      aria-controls="content"
      tabIndex={isTabStop ? 0 : -1}
      onClick={({ target }) => ((target as Element).closest(".icon") ? close() : show(tab.shown))}
      onDblClick={() => keepTab(tab.key)}
      onAuxClick={({ button }) => button === 1 && close()}
      onKeyDown={({ key }) => key === "Delete" && close()}
      onContextMenu={(event) => showContextMenu(event, items)}
    >
      <bdi>{title?.name ?? "…"}</bdi>
      <Icon name="close" />
    </button>
  );
}

/** It appears with the second tab, or when the only one is not what is shown. */
export function TabStrip() {
  const current = keyOf(place.value);
  const all = tabs.value.filter(({ key, isKept }) => isKept || key === current);
  if (all.every(({ key }) => key === current)) return null;
  return (
    <div class="tabs open-tabs" role="tablist" aria-label="Open tabs" onKeyDown={moveAmongTabs}>
      {all.map((tab, index) => (
        <TabButton
          key={tab.key}
          tab={tab}
          isChosen={tab.key === current}
          isTabStop={current === undefined ? index === 0 : tab.key === current}
        />
      ))}
    </div>
  );
}
