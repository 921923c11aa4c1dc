import { useSignal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { CurveSet } from "../../../wasm/types.ts";
import { Empty } from "../../components/Messages.tsx";
import { useSeat } from "../../components/seat.ts";
import { VirtualList } from "../../components/VirtualList.tsx";
import { counted } from "../../format.ts";
import { holderOf } from "../holder.ts";
import { Plot, TimeAxis } from "./Plot.tsx";
import { rounded } from "./tracks.ts";

const TRACK_HEIGHT = 76;
const CURSOR_STEPS = 40;

export function ClipTracks({ clip }: { clip: CurveSet }) {
  const seat = useSeat();
  const [filter, setFilter] = useState("");
  const cursor = useSignal<number | undefined>(undefined);
  if (clip.tracks.length === 0) return <Empty>This animation has no tracks.</Empty>;
  const wanted = filter.trim().toLowerCase();
  const tracks = clip.tracks.filter(({ name }) => name.toLowerCase().includes(wanted));
  // Keys past the declared length are a fault, which the plot should show.
  const length =
    clip.tracks.reduce((longest, { times }) => Math.max(longest, times.at(-1) ?? 0), Math.max(clip.length, 0)) || 1;
  const active = holderOf(tracks, seat.spot().field);
  const select = (index: number) => seat.go({ field: tracks[index]?.path }, "replace");
  const moveCursor = (event: KeyboardEvent) => {
    const steps = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!steps || event.altKey) return;
    event.preventDefault();
    cursor.value = Math.max(0, Math.min(length, (cursor.value ?? 0) + (steps * length) / CURSOR_STEPS));
  };
  return (
    <>
      <div class="toolbar">
        <input
          type="search"
          aria-label="Filter tracks"
          placeholder="Filter tracks"
          onInput={(event) => setFilter(event.currentTarget.value)}
        />
        <span class="hint">
          {counted(tracks.length, "track")}
          {clip.isAdditive && ", added to the pose"}
        </span>
      </div>
      <TimeAxis length={length} cursor={cursor} label={(time) => `${rounded(time)} s`} />
      {tracks.length === 0 ? (
        <Empty>No track matches.</Empty>
      ) : (
        <VirtualList
          role="listbox"
          label="Tracks"
          class="tracks"
          count={tracks.length}
          rowHeight={TRACK_HEIGHT}
          active={active}
          onMove={select}
          onKeyDown={moveCursor}
          resetKey={wanted}
          row={(index, props) => (
            <div {...props} class="track" role="option" aria-selected={index === active} onClick={() => select(index)}>
              {tracks[index] && <Plot track={tracks[index]} length={length} cursor={cursor} />}
            </div>
          )}
        />
      )}
    </>
  );
}
