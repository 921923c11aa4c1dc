import type { CSSProperties } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Bitmap } from "../../../wasm/types.ts";
import "./image.css";

interface Props {
  surface: Bitmap;
  /** Without one, it only decorates. */
  label?: string;
  style?: CSSProperties;
}

/** Pixels on a chequerboard. */
export function Pixels({ surface, label, style }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const { width, height, bytes } = surface;
  useLayoutEffect(() => {
    const pixels = new Uint8ClampedArray(bytes.buffer, bytes.byteOffset, bytes.length);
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
