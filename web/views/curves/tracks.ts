// Turns a track's keys into the coordinates and colours of its plot.
import type { Track } from "../../../wasm/types.ts";

/** The plot's own units, which are stretched to its box. */
export const PLOT_SIDE = 1000;
const MOST_COLOR_STOPS = 256;

export function channelNames({ kind, width }: Track): string[] {
  const names = { color: "RGBA", vector: "XYZ", rotation: "XYZW", numbers: "" }[kind];
  return Array.from({ length: width }, (_, channel) => names[channel] ?? (width > 1 ? `${channel + 1}` : ""));
}

export function rounded(value: number): number {
  return Math.abs(value) >= 100 ? Math.round(value) : Number(value.toFixed(3));
}

function keyAt({ values, width }: Track, key: number): number[] {
  return values.slice(key * width, (key + 1) * width);
}

/** Between two keys it is on the straight line that the plot shows. */
export function valueAt(track: Track, time: number): number[] {
  const { times } = track;
  const next = times.findIndex((keyTime) => keyTime > time);
  if (next <= 0) return keyAt(track, next === 0 ? 0 : times.length - 1);
  const [start = 0, end = 0] = times.slice(next - 1, next + 1);
  const after = keyAt(track, next);
  return keyAt(track, next - 1).map(
    (value, channel) => value + ((after[channel] ?? value) - value) * ((time - start) / (end - start)),
  );
}

/** It always includes zero. */
export function rangeOf({ values }: Track): { low: number; high: number } {
  const low = values.reduce((least, value) => Math.min(least, value), 0);
  const high = values.reduce((most, value) => Math.max(most, value), 0);
  return { low, high: high > low ? high : low + 1 };
}

export function pointsOf(track: Track, channel: number, length: number): { x: number; y: number }[] {
  const { low, high } = rangeOf(track);
  return track.times.map((time, key) => ({
    x: Math.round((PLOT_SIDE * time) / length),
    y: Math.round((PLOT_SIDE * (high - (track.values[key * track.width + channel] ?? 0))) / (high - low)),
  }));
}

/** A colour that is brighter than white keeps its hue. */
function cssColor([red = 0, green = 0, blue = 0, alpha = 1]: number[], withAlpha: boolean): string {
  const scale = 255 / Math.max(1, red, green, blue);
  return `rgb(${[red, green, blue].map((part) => Math.round(part * scale)).join(" ")} / ${withAlpha ? alpha : 1})`;
}

export function gradientOf(track: Track, length: number, withAlpha: boolean): string {
  const step = Math.ceil(track.times.length / MOST_COLOR_STOPS);
  const stops = track.times.flatMap((time, key) =>
    key % step === 0 ? `${cssColor(keyAt(track, key), withAlpha)} ${(100 * time) / length}%` : [],
  );
  return `linear-gradient(to right, ${[stops[0], ...stops].join(", ")})`;
}
