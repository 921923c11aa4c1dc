let ruler: OffscreenCanvasRenderingContext2D | null | undefined;

/** In pixels, in the page's own type, whose letters are wider on some systems than on others. */
export function textWidth(text: string, weight: "normal" | "bold" = "normal"): number {
  ruler ??= new OffscreenCanvas(1, 1).getContext("2d");
  if (!ruler) return 8 * text.length;
  ruler.font = `${weight} 13px system-ui, "Segoe UI", sans-serif`;
  // Columns set their digits all as wide as a nought.
  return Math.ceil(ruler.measureText(text.replace(/\d/g, "0")).width);
}
