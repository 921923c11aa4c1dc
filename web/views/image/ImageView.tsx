import { useMemo, useRef, useState } from "preact/hooks";
import type { Channels, Description, ImageInfo, SurfaceRequest } from "../../../wasm/types.ts";
import { useAnswer, useSize } from "../../components/hooks.ts";
import { Icon } from "../../components/Icon.tsx";
import { Fault } from "../../components/Messages.tsx";
import { hex, stemOf } from "../../format.ts";
import { engine } from "../../state/engine.ts";
import { attempt } from "../../state/notices.ts";
import { download } from "../../transfer/outgoing.ts";
import type { ViewProps } from "../view.ts";
import { type Camera, fitted, type Point, zoomed } from "./camera.ts";
import { Stage } from "./Stage.tsx";

const CHANNEL_BUTTONS: Record<Channels, [text: string, tip: string]> = {
  all: ["RGBA", "Colour, with alpha as transparency"],
  color: ["RGB", "Colour without alpha"],
  red: ["R", "Red alone"],
  green: ["G", "Green alone"],
  blue: ["B", "Blue alone"],
  alpha: ["A", "Alpha alone"],
  normal: ["Normal", "A Dragon Age normal map, rebuilt from alpha and green"],
};
const CHANNELS = Object.keys(CHANNEL_BUTTONS) as Channels[];
const FACES = ["+X", "−X", "+Y", "−Y", "+Z", "−Z"];
/** A larger level is decoded only on request. */
const MOST_PIXELS_AT_FIRST = 4096 * 4096;

function Choice({
  label,
  options,
  value,
  onChoose,
}: {
  label: string;
  options: string[];
  value: number;
  onChoose(index: number): void;
}) {
  if (options.length < 2) return null;
  return (
    <select
      aria-label={label}
      title={label}
      value={value}
      onChange={(event) => onChoose(event.currentTarget.selectedIndex)}
    >
      {options.map((text, index) => (
        <option key={text} value={index}>
          {text}
        </option>
      ))}
    </select>
  );
}

function PixelReadout({ request, pixel }: { request: SurfaceRequest; pixel: Point | undefined }) {
  const read = useAnswer(
    async () => pixel && { ...pixel, stored: await engine.imagePixel({ ...request, x: pixel.x, y: pixel.y }) },
    [request, pixel?.x, pixel?.y],
  ).value;
  if (!pixel || !read?.stored)
    return <p class="pane-foot hint">Scroll to zoom, drag to move, and point at a pixel to read it.</p>;
  const digits = `#${read.stored.map((channel) => hex(channel, 2)).join("")}`;
  return (
    <p class="pane-foot pixel" role="status">
      <span class="swatch" style={{ "--color": digits }} />
      <span>{`${read.x}, ${read.y}`}</span>
      <span>{read.stored.map((channel, index) => `${"RGBA"[index]} ${channel}`).join("  ")}</span>
      <span class="hint">{digits}</span>
    </p>
  );
}

function Viewer({ resource: { address, name }, info }: { resource: Description; info: ImageInfo }) {
  const sizes = Array.from(
    { length: info.levels },
    (_, level) => [Math.max(1, info.width >> level), Math.max(1, info.height >> level)] as const,
  );
  const [level, setLevel] = useState(
    Math.max(
      0,
      sizes.findIndex(([width, height]) => width * height <= MOST_PIXELS_AT_FIRST),
    ),
  );
  const [face, setFace] = useState(0);
  const [channels, setChannels] = useState(info.hasAlpha ? info.best : "color");
  const request = useMemo(() => ({ address, level, face, channels }), [address, level, face, channels]);
  const { value: surface, error } = useAnswer(() => engine.imagePixels(request), [request]);

  const stage = useRef<HTMLDivElement>(null);
  const size = useSize(stage);
  const [chosenCamera, setCamera] = useState<Camera>();
  const camera = chosenCamera ?? fitted(info, size);
  const [pixel, setPixel] = useState<Point>();
  const zoom = (factor: number) => () => setCamera(zoomed(camera, info, factor));

  const save = async () => {
    const details = [
      channels !== "all" && channels !== "color" && channels,
      level > 0 && `mip${level}`,
      info.faces > 1 && `face${face}`,
    ];
    download(`${[stemOf(name), ...details].filter(Boolean).join("_")}.png`, (await engine.imagePng(request)).bytes);
  };
  const offered = CHANNELS.filter((one) => info.hasAlpha || !["all", "alpha", "normal"].includes(one));
  return (
    <>
      <div class="toolbar">
        <fieldset class="segments" aria-label="Channels">
          {offered.map((one) => (
            <button
              key={one}
              type="button"
              title={CHANNEL_BUTTONS[one][1]}
              aria-pressed={one === channels}
              onClick={() => setChannels(one)}
            >
              {CHANNEL_BUTTONS[one][0]}
            </button>
          ))}
        </fieldset>
        <Choice label="Mip level" options={sizes.map((sides) => sides.join(" × "))} value={level} onChoose={setLevel} />
        <Choice
          label="Cube face"
          options={FACES.slice(0, info.faces).map((axis, index) => `Face ${info.faces === 6 ? axis : index + 1}`)}
          value={face}
          onChoose={setFace}
        />
        <span class="spring" />
        <fieldset class="segments" aria-label="Zoom">
          <button type="button" aria-label="Zoom out" title="Zoom out" onClick={zoom(0.5)}>
            −
          </button>
          <button type="button" class="zoom" title="Show it at its own size" onClick={zoom(1 / camera.zoom)}>
            {Math.round(camera.zoom * 100)}%
          </button>
          <button type="button" aria-label="Zoom in" title="Zoom in" onClick={zoom(2)}>
            +
          </button>
          <button type="button" aria-pressed={!chosenCamera} onClick={() => setCamera(undefined)}>
            Fit
          </button>
        </fieldset>
        <button type="button" title="Save these channels of this level as PNG" onClick={() => attempt(save)}>
          <Icon name="download" />
          Save as shown
        </button>
      </div>
      {error !== undefined && <Fault error={error} />}
      <Stage
        element={stage}
        size={size}
        picture={info}
        surface={surface}
        camera={camera}
        onCamera={setCamera}
        onPoint={setPixel}
      />
      <PixelReadout request={request} pixel={pixel} />
    </>
  );
}

export function ImageView({ resource }: ViewProps) {
  const { value: info, error } = useAnswer(() => engine.imageInfo({ address: resource.address }), [resource.address]);
  if (error) return <Fault error={error} />;
  return info ? <Viewer resource={resource} info={info} /> : null;
}
