import type { Signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import type { Track } from "../../../wasm/types.ts";
import { counted } from "../../format.ts";
import { channelNames, gradientOf, PLOT_SIDE, pointsOf, rangeOf, rounded, valueAt } from "./tracks.ts";

interface Props {
  track: Track;
  length: number;
  /** The time under the pointer, which all plots share. */
  cursor: Signal<number | undefined>;
}

const MOST_DOTS = 80;
const TICKS = [0, 0.25, 0.5, 0.75, 1];

function channelClass(track: Track, channel: number): string {
  return track.width > 1 ? `channel-${channel % 4}` : "channel-alone";
}

function Curves({ track, length }: Omit<Props, "cursor">) {
  const { low, high } = rangeOf(track);
  return (
    <>
      <svg
        viewBox={`0 0 ${PLOT_SIDE} ${PLOT_SIDE}`}
        preserveAspectRatio="none"
        role="img"
        aria-label={`Curve between ${rounded(low)} and ${rounded(high)}`}
      >
        <path
          class="rules"
          d={`${TICKS.map((tick) => `M${tick * PLOT_SIDE} 0V${PLOT_SIDE}`).join("")}M0 ${(PLOT_SIDE * high) / (high - low)}H${PLOT_SIDE}`}
        />
        {channelNames(track).map((name, channel) => {
          const points = pointsOf(track, channel, length);
          return (
            <g key={name} class={channelClass(track, channel)}>
              <path
                class="curve"
                d={`M0 ${points[0]?.y}${points.map(({ x, y }) => `L${x} ${y}`).join("")}H${PLOT_SIDE}`}
              />
              {points.length <= MOST_DOTS && (
                <path class="keys" d={points.map(({ x, y }) => `M${x} ${y}h0`).join("")} />
              )}
            </g>
          );
        })}
      </svg>
      <span class="plot-range hint" aria-hidden="true">
        <span>{rounded(high)}</span>
        <span>{rounded(low)}</span>
      </span>
    </>
  );
}

/** The colour alone, and below it the colour with its alpha. */
function Ramp({ track, length }: Omit<Props, "cursor">) {
  return (
    <div class="ramp" role="img" aria-label="Colour ramp">
      <div style={{ backgroundImage: gradientOf(track, length, false) }} />
      <div style={{ backgroundImage: gradientOf(track, length, true) }} />
    </div>
  );
}

/** A track's name and values, and beside them its picture. */
export function Plot({ track, length, cursor }: Props) {
  const Picture = track.kind === "color" ? Ramp : Curves;
  const picture = useMemo(() => track.times.length > 0 && <Picture track={track} length={length} />, [track, length]);
  const values = valueAt(track, cursor.value ?? 0);
  const follow = ({ currentTarget, clientX }: PointerEvent & { currentTarget: Element }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    cursor.value = length * Math.max(0, Math.min(1, (clientX - left) / width));
  };
  return (
    <>
      <div class="track-about">
        <bdi title={track.name}>{track.name}</bdi>
        <span class="track-values">
          {values.map((value, channel) => (
            <span key={channel}>
              <b class={channelClass(track, channel)}>{channelNames(track)[channel]}</b> {rounded(value)}
            </span>
          ))}
          <span class="hint">{counted(track.times.length, "key")}</span>
        </span>
      </div>
      <div class="plot" onPointerMove={follow}>
        {picture}
        {cursor.value !== undefined && (
          <span class="plot-cursor" style={{ left: `${(100 * cursor.value) / length}%` }} />
        )}
      </div>
    </>
  );
}

export function TimeAxis({ length, cursor, label }: Omit<Props, "track"> & { label(time: number): string }) {
  return (
    <div class="time-axis hint">
      <span>Values at {label(cursor.value ?? 0)}</span>
      <span class="ticks" aria-hidden="true">
        {TICKS.map((tick) => (
          <span key={tick}>{label(tick * length)}</span>
        ))}
      </span>
    </div>
  );
}
