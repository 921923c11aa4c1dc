import type { CSSProperties } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Pixels } from "../../../wasm/types.ts";
import "./image.css";

interface Props {
  surface: Pixels;
  /** Without one, it only decorates. */
  label?: string;
  style?: CSSProperties;
}

/** Pixels on a chequerboard. */
export function Pixels({ surface, label, style }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height, rgba } = surface;
  useLayoutEffect(() => {
    const pixels = new Uint8ClampedArray(rgba.buffer, rgba.byteOffset, rgba.length);
    canvas.current?.getContext("2d")?.putImageData(new ImageData(pixels, width, height), 0, 0);
  }, [surface]);
  return (
    <canvas
      ref={canvas}
      class="picture"
      role="img"
      aria-label={label}
      aria-hidden={!label}
      width={width}
      height={height}
      style={style}
    />
  );
}
