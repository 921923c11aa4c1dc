import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import type { Bitmap } from "../../../wasm/types.ts";
import { type Camera, type Point, panned, placed, type Size, zoomed } from "./camera.ts";
import { Pixels } from "./Pixels.tsx";

const KEY_STEP = 48;
const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: KEY_STEP, y: 0 },
  ArrowRight: { x: -KEY_STEP, y: 0 },
  ArrowUp: { x: 0, y: KEY_STEP },
  ArrowDown: { x: 0, y: -KEY_STEP },
};

interface Props {
  element: RefObject<HTMLDivElement | null>;
  size: Size;
  /** The size of the largest mip level, which every level is shown at. */
  picture: Size;
  surface: Bitmap | undefined;
  camera: Camera;
  /** Undefined fits the picture to the stage. */
  onCamera(camera: Camera | undefined): void;
  /** The pixel of the surface under the pointer. From the keyboard, the one in the middle. */
  onPoint(pixel: Point | undefined): void;
}

export function Stage({ element, size, picture, surface, camera, onCamera, onPoint }: Props) {
  const box = placed(camera, picture, size);
  const last = useRef<Point>({ x: 0, y: 0 });
  const onStage = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = (element.current as HTMLElement).getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const point = (x: number, y: number) =>
    onPoint(
      surface && x >= 0 && x < 1 && y >= 0 && y < 1
        ? { x: Math.floor(x * surface.width), y: Math.floor(y * surface.height) }
        : undefined,
    );

  const handlers = {
    onPointerDown(event: PointerEvent) {
      last.current = onStage(event);
      if (event.button === 0) element.current?.setPointerCapture(event.pointerId);
    },
    onPointerMove(event: PointerEvent) {
      const at = onStage(event);
      if (element.current?.hasPointerCapture(event.pointerId))
        onCamera(panned(camera, picture, { x: at.x - last.current.x, y: at.y - last.current.y }));
      else point((at.x - box.left) / box.width, (at.y - box.top) / box.height);
      last.current = at;
    },
    onPointerLeave: () => onPoint(undefined),
    onDblClick: () => onCamera(undefined),
    onWheel(event: WheelEvent) {
      event.preventDefault();
      const { x, y } = onStage(event);
      const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : 32);
      onCamera(zoomed(camera, picture, 2 ** (-pixels / 300), { x: x - size.width / 2, y: y - size.height / 2 }));
    },
    onKeyDown(event: KeyboardEvent) {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      const step = ARROWS[event.key];
      const factor = { "+": 2, "=": 2, "-": 0.5, "1": 1 / camera.zoom }[event.key];
      const next = (step && panned(camera, picture, step)) ?? (factor ? zoomed(camera, picture, factor) : undefined);
      if (!next && event.key !== "0") return;
      event.preventDefault();
      onCamera(next);
      point(next?.x ?? 0.5, next?.y ?? 0.5);
    },
  };
  const style = { left: `${box.left}px`, top: `${box.top}px`, width: `${box.width}px`, height: `${box.height}px` };
  return (
    <div
      ref={element}
      class="stage"
      role="application"
      aria-label="Picture. Arrow keys move it, plus and minus zoom, 0 fits it"
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it takes keys.
      tabIndex={0}
      data-focus
      {...handlers}
    >
      {surface && (
        <Pixels
          surface={surface}
          label="The texture"
          style={{ ...style, imageRendering: box.width > surface.width ? "pixelated" : "auto" }}
        />
      )}
    </div>
  );
}
