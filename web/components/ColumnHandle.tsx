import type { TargetedPointerEvent } from "preact";

const NARROWEST = 48;

/** The right edge of a column's heading. It is dragged, and a double click fits the column to what is in it. */
export function ColumnHandle({ onResize, onFit }: { onResize(width: number): void; onFit(): void }) {
  const drag = ({ currentTarget, pointerId, clientX }: TargetedPointerEvent<HTMLElement>) => {
    const left = currentTarget.parentElement?.getBoundingClientRect().left ?? 0;
    if (currentTarget.hasPointerCapture(pointerId)) onResize(Math.max(NARROWEST, clientX - left));
  };
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: columns fit by themselves, and the bar below has a whole value.
    <i
      class="column-handle"
      title="Drag to resize, or double-click to fit"
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={drag}
      onDblClick={onFit}
    />
  );
}
