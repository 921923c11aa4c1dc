import { type Signal, useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";

interface Props {
  length: number;
  time: Signal<number>;
}

/** It is made anew for each clip, and starts by playing it. */
export function Player({ length, time }: Props) {
  const playing = useSignal(!matchMedia("(prefers-reduced-motion: reduce)").matches);
  const isPlaying = playing.value;
  const setPlaying = (plays: boolean) => {
    playing.value = plays;
  };
  useEffect(() => {
    if (!isPlaying || length <= 0) return;
    const start = performance.now() - time.peek() * 1000;
    let request = requestAnimationFrame(function advance() {
      // The effect is cleaned up a frame late, and that frame would undo a move of the scrubber.
      if (!playing.peek()) return;
      time.value = ((performance.now() - start) / 1000) % length;
      request = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(request);
  }, [isPlaying, length]);
  const position = `${time.value.toFixed(2)} / ${length.toFixed(2)} s`;
  return (
    <>
      <button type="button" class="play" onClick={() => setPlaying(!isPlaying)}>
        {isPlaying ? "Pause" : "Play"}
      </button>
      <input
        type="range"
        aria-label="Time"
        aria-valuetext={position}
        max={length}
        step={0.01}
        value={time.value}
        onPointerDown={() => setPlaying(false)}
        onInput={({ currentTarget }) => {
          setPlaying(false);
          time.value = currentTarget.valueAsNumber;
        }}
      />
      <span class="hint clock">{position}</span>
    </>
  );
}
