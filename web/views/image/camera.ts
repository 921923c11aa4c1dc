// Zoom and pan. The camera says which point of the picture, from 0 to 1 on each axis, is at the middle of the stage.

export interface Size {
  width: number;
  height: number;
}

export interface Point {
  x: number;
  y: number;
}

export interface Camera extends Point {
  /** Screen pixels for each pixel of the largest mip level. */
  zoom: number;
}

const MARGIN = 24;
const LARGEST_FIT = 4;
const ZOOMS = { least: 1 / 64, most: 128 };

function clamped(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

/** A small picture grows only by a whole factor, which keeps its pixels even. */
export function fitted(picture: Size, stage: Size): Camera {
  const zoom = Math.min((stage.width - MARGIN) / picture.width, (stage.height - MARGIN) / picture.height);
  return { x: 0.5, y: 0.5, zoom: clamped(zoom >= 1 ? Math.floor(zoom) : zoom, ZOOMS.least, LARGEST_FIT) };
}

/** `by` is in screen pixels. */
export function panned(camera: Camera, picture: Size, by: Point): Camera {
  const { x, y, zoom } = camera;
  return {
    zoom,
    x: clamped(x - by.x / (picture.width * zoom), 0, 1),
    y: clamped(y - by.y / (picture.height * zoom), 0, 1),
  };
}

/** What is at `fixed`, in screen pixels from the middle of the stage, stays there. */
export function zoomed(camera: Camera, picture: Size, factor: number, fixed: Point = { x: 0, y: 0 }): Camera {
  const zoom = clamped(camera.zoom * factor, ZOOMS.least, ZOOMS.most);
  const drift = 1 - zoom / camera.zoom;
  return panned({ ...camera, zoom }, picture, { x: fixed.x * drift, y: fixed.y * drift });
}

/** Where the picture lies on the stage. */
export function placed({ x, y, zoom }: Camera, picture: Size, stage: Size) {
  const width = picture.width * zoom;
  const height = picture.height * zoom;
  return {
    width,
    height,
    left: Math.round(stage.width / 2 - x * width),
    top: Math.round(stage.height / 2 - y * height),
  };
}
