import { useState } from "preact/hooks";
import type { SceneRecord } from "../../../wasm/types.ts";
import { VirtualList } from "../../components/VirtualList.tsx";
import { counted } from "../../format.ts";

interface Props {
  records: SceneRecord[];
  chosen: string | undefined;
  onChoose(path: string): void;
}

export function RecordList({ records, chosen, onChoose }: Props) {
  const [filter, setFilter] = useState("");
  const wanted = filter.trim().toLowerCase();
  const shown = records.filter(({ name, collection }) => collection === wanted || name.toLowerCase().includes(wanted));
  const active = shown.findIndex(({ path }) => path === chosen);
  const choose = (index: number) => {
    const record = shown[index];
    if (record) onChoose(record.path);
  };
  return (
    <div class="records">
      <input
        type="search"
        aria-label="Filter records"
        placeholder={`Filter ${counted(records.length, "record")}`}
        onInput={(event) => setFilter(event.currentTarget.value)}
      />
      {shown.length === 0 ? (
        <p class="hint">No record matches.</p>
      ) : (
        <VirtualList
          role="listbox"
          label="Records"
          count={shown.length}
          active={active < 0 ? undefined : active}
          onMove={choose}
          resetKey={wanted}
          row={(index, props) => (
            <div
              {...props}
              role="option"
              aria-selected={index === active}
              title={shown[index]?.name}
              onClick={() => choose(index)}
            >
              <bdi>{shown[index]?.name}</bdi>
              <span class="hint">{shown[index]?.collection}</span>
            </div>
          )}
        />
      )}
    </div>
  );
}
