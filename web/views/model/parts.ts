// What the outline and the picture agree on. Nothing here needs three.js.
import type { PartKind, ShownNode } from "../../../wasm/types.ts";
import { counted } from "../../format.ts";

export const PART_COLORS: Record<PartKind, string> = {
  group: "#8c8c8c",
  mesh: "#4f8fdd",
  bone: "#e8890c",
  collision: "#12b35f",
  light: "#e6b800",
  "use-point": "#14b3c4",
  hook: "#c45ad6",
  emitter: "#ee5533",
  marker: "#8877ee",
};

export interface Switches {
  textures: boolean;
  wireframe: boolean;
  skeleton: boolean;
  bounds: boolean;
  collision: boolean;
  markers: boolean;
  grid: boolean;
}

export function isMarker({ kind }: ShownNode): boolean {
  return !["group", "mesh", "bone", "collision"].includes(kind);
}

export function total(nodes: ShownNode[], what: "vertices" | "triangles"): number {
  return nodes.reduce((sum, node) => sum + (node.kind === "mesh" ? (node[what] ?? 0) : 0), 0);
}

export function countsOf(nodes: ShownNode[]): string {
  const count = (wanted: PartKind) =>
    nodes.filter(({ kind, triangles }) => kind === wanted && (triangles || kind === "bone")).length;
  const counts: [number, string, string?][] = [
    [total(nodes, "vertices"), "vertex", "vertices"],
    [total(nodes, "triangles"), "triangle"],
    [count("bone"), "bone"],
    [count("collision"), "collision shape"],
  ];
  const shapes = new Set(
    nodes.flatMap(({ kind, triangles, detail }) => (kind === "collision" && triangles ? detail : [])),
  );
  const text = counts.flatMap((one) => (one[0] > 0 ? counted(...one) : [])).join(" · ");
  return shapes.size > 0 ? `${text}: ${[...shapes].join("; ")}` : text;
}
