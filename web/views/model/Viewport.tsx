import { type ReadonlySignal, useSignalEffect } from "@preact/signals";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { ShownScene } from "../../../wasm/types.ts";
import { Empty, Fault } from "../../components/Messages.tsx";
import type { Switches } from "./parts.ts";
import type { Figure, Stage } from "./three/stage.ts";

interface Props {
  scene: ShownScene;
  /** The camera starts afresh when this changes. */
  subject: string;
  switches: Switches;
  selected: number | undefined;
  clip: string;
  time: ReadonlySignal<number>;
  onPick(node: number | undefined): void;
}

const TURN = Math.PI / 12;
const KEY_MOVES: Record<string, [right: number, up: number, distanceFactor: number]> = {
  ArrowLeft: [-TURN, 0, 1],
  ArrowRight: [TURN, 0, 1],
  ArrowUp: [0, TURN, 1],
  ArrowDown: [0, -TURN, 1],
  "+": [0, 0, 0.8],
  "=": [0, 0, 0.8],
  "-": [0, 0, 1.25],
};

const loadThree = () => import("./three/stage.ts");

/** In the file's own axes, where Z is up. */
function measurements(figure: Figure): string {
  const rounded = (length: number) => Number(length.toPrecision(3));
  const box = figure.meshBox();
  const size = (["x", "z", "y"] as const).map((axis) => rounded(box.max[axis] - box.min[axis])).join(" × ");
  return `${box.isEmpty() ? "" : `Size ${size} · `}Grid ${rounded(figure.gridCell)}`;
}

export function Viewport({ scene, subject, switches, selected, clip, time, onPick }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const pressed = useRef({ x: 0, y: 0 });
  const [stage, setStage] = useState<Stage | "no WebGL">();
  const [shown, setShown] = useState<{
    stage: Stage;
    figure: Figure;
    scene: ShownScene;
    subject: string;
    size: string;
  }>();
  const [error, setError] = useState<unknown>();

  useEffect(() => {
    const element = canvas.current;
    const context = element?.getContext("webgl2", { antialias: true });
    if (!element || !context) return setStage("no WebGL");
    const started = loadThree().then(({ Stage }) => new Stage(element, context));
    started.then(setStage, setError);
    return () => void started.then((made) => made.dispose(), setError);
  }, []);

  useEffect(() => {
    if (typeof stage !== "object") return;
    let isWanted = true;
    const present = (figure: Figure) => {
      if (!isWanted) return figure.dispose();
      stage.setFigure(figure);
      setShown({ stage, figure, scene, subject, size: measurements(figure) });
      setError(undefined);
    };
    loadThree()
      .then(({ loadFigure }) => loadFigure(scene))
      .then(present, setError);
    return () => {
      isWanted = false;
    };
  }, [stage, scene]);

  const pose = useRef<(seconds: number) => void>(() => undefined);
  pose.current = (seconds) => {
    shown?.figure.pose(clip, seconds);
    shown?.stage.redraw();
  };
  useSignalEffect(() => pose.current(time.value));
  useLayoutEffect(() => {
    shown?.figure.show(switches, selected);
    pose.current(time.peek());
  }, [shown, JSON.stringify(switches), selected, clip]);
  useLayoutEffect(() => shown?.stage.reset(shown.scene.facesPlusY), [shown?.subject]);

  if (stage === "no WebGL") {
    return (
      <Empty>
        This browser has WebGL turned off or lacks it, so the model cannot be drawn. The other tabs and Export still
        work.
      </Empty>
    );
  }
  const onKeyDown = (event: KeyboardEvent) => {
    const move = KEY_MOVES[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey || !(move || event.key === "f")) return;
    event.preventDefault();
    if (move) shown?.stage.orbit(...move);
    else shown?.stage.frame(true);
  };
  return (
    <div class="viewport">
      <canvas
        ref={canvas}
        tabIndex={0}
        aria-label="The model. Arrow keys turn it, plus and minus zoom, and F frames it."
        aria-busy={shown?.scene !== scene}
        onKeyDown={onKeyDown}
        onPointerDown={({ clientX, clientY }) => Object.assign(pressed.current, { x: clientX, y: clientY })}
        onClick={({ clientX, clientY, offsetX, offsetY }) => {
          const wasDragged = Math.hypot(clientX - pressed.current.x, clientY - pressed.current.y) > 4;
          if (!wasDragged) onPick(shown?.stage.pick(offsetX, offsetY));
        }}
      />
      <div class="viewport-actions">
        <button
          type="button"
          title="Fit the selection, or the whole model, in the view (F)"
          onClick={() => shown?.stage.frame(true)}
        >
          Frame
        </button>
      </div>
      <p class="viewport-foot hint">
        <span>{shown?.size}</span>
        <span>Drag to turn · right-drag to move · wheel to zoom</span>
      </p>
      {error !== undefined && <Fault error={error} />}
    </div>
  );
}
