import type { MergedCounts } from "../../wasm/types.ts";
import { useAnswer } from "../components/hooks.ts";
import { Icon } from "../components/Icon.tsx";
import { Empty, Fault } from "../components/Messages.tsx";
import { VirtualList } from "../components/VirtualList.tsx";
import { counted } from "../format.ts";
import { engine } from "../state/engine.ts";
import { place, show } from "../state/place.ts";
import "./reports.css";

export function TablesPanel() {
  const { value: tables, error } = useAnswer(() => engine.mergedTables(), []);
  if (!tables) return error ? <Fault error={error} /> : null;
  if (tables.length === 0)
    return <Empty>The game merges GDA files whose names begin alike (M2DA). None of those is open.</Empty>;
  const active = tables.findIndex(({ prefix }) => prefix === place.value.merged);
  return (
    <VirtualList
      role="listbox"
      label="Merged tables"
      class="findings"
      rowHeight={44}
      count={tables.length}
      active={active < 0 ? undefined : active}
      onMove={(index) => show({ merged: tables[index]?.prefix }, "replace")}
      row={(index, props) => {
        const { prefix, files, rows, clashing } = tables[index] as MergedCounts;
        return (
          <div {...props} role="option" aria-selected={index === active} onClick={() => show({ merged: prefix })}>
            <b>
              {clashing > 0 && <Icon name="warning" />} {prefix}
            </b>
            <span class="finding-text">
              {counted(rows, "row")} from {counted(files, "file")}
              {clashing > 0 && `, ${counted(clashing, "row clashes", "rows clash")}`}
            </span>
          </div>
        );
      }}
    />
  );
}
