import { signal } from "@preact/signals";
import type { ShownNode } from "../../../wasm/types.ts";
import { isMarker, type Switches, total } from "./parts.ts";

/** What the user has switched stays so from one model to the next. */
const switched = signal<Partial<Switches>>({});

export function switchesFor(nodes: ShownNode[]): Switches {
  const bones = nodes.filter(({ kind }) => kind === "bone").length;
  const isBareSkeleton = bones > total(nodes, "triangles");
  return {
    textures: true,
    wireframe: false,
    skeleton: isBareSkeleton,
    bounds: false,
    collision: true,
    markers: true,
    grid: true,
    ...switched.value,
  };
}

export function SwitchBar({ nodes }: { nodes: ShownNode[] }) {
  const switches = switchesFor(nodes);
  const has = (kind: ShownNode["kind"]) => nodes.some((node) => node.kind === kind);
  const toggle = (key: keyof Switches, label: string, applies: boolean) => (
    <button
      type="button"
      aria-pressed={applies && switches[key]}
      disabled={!applies}
      onClick={() => {
        switched.value = { ...switched.value, [key]: !switches[key] };
      }}
    >
      {label}
    </button>
  );
  return (
    <div class="toolbar switches">
      {toggle("textures", "Textures", has("mesh"))}
      {toggle("wireframe", "Wireframe", has("mesh"))}
      {toggle("skeleton", "Skeleton", has("bone"))}
      {toggle("bounds", "Bounds", has("mesh"))}
      {toggle("collision", "Collision", has("collision"))}
      {toggle("markers", "Markers", nodes.some(isMarker))}
      {toggle("grid", "Grid", true)}
    </div>
  );
}
