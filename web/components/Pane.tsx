import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { saveSettings, settings } from "../state/settings.ts";

const NARROWEST = 140;
const WIDEST = 1200;

interface Props {
  name: string;
  label: string;
  width: number;
  children: ComponentChildren;
}

/** A pane whose right edge can be dragged. Its width is remembered. */
export function Pane({ name, label, width: usual, children }: Props) {
  const [dragged, setDragged] = useState<number>();
  const bounded = (wanted: number) => Math.round(Math.max(NARROWEST, Math.min(WIDEST, wanted)));
  const width = dragged ?? bounded(Number(settings.value.panes?.[name]) || usual);
  const keep = (wanted: number) => {
    saveSettings({ panes: { ...settings.value.panes, [name]: bounded(wanted) } });
    setDragged(undefined);
  };
  return (
    <section class={`pane pane-${name}`} aria-label={label} style={{ "--width": `${width}px` }}>
      {children}
      <hr
        class="splitter"
        tabIndex={0}
        aria-label={`Width of ${label}`}
        aria-orientation="vertical"
        aria-valuenow={width}
        aria-valuemin={NARROWEST}
        aria-valuemax={WIDEST}
        onPointerDown={(event) => {
          event.preventDefault();
          event.currentTarget.setPointerCapture(event.pointerId);
        }}
        onPointerMove={({ currentTarget, pointerId, clientX }) => {
          const left = currentTarget.parentElement?.getBoundingClientRect().left ?? 0;
          if (currentTarget.hasPointerCapture(pointerId)) setDragged(bounded(clientX - left));
        }}
        onPointerUp={() => keep(width)}
        onKeyDown={({ key }) => {
          if (key === "ArrowLeft" || key === "ArrowRight") keep(width + (key === "ArrowLeft" ? -24 : 24));
        }}
      />
    </section>
  );
}
