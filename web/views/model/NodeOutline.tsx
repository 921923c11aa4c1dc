import { useMemo, useState } from "preact/hooks";
import type { ShownNode } from "../../../wasm/types.ts";
import { Icon } from "../../components/Icon.tsx";
import { useSeat } from "../../components/seat.ts";
import { VirtualList } from "../../components/VirtualList.tsx";
import { counted } from "../../format.ts";
import { PART_COLORS } from "./parts.ts";

interface Props {
  nodes: ShownNode[];
  selected: number | undefined;
  onSelect(node: number): void;
}

interface Row {
  index: number;
  node: ShownNode;
  depth: number;
  hasChildren: boolean;
}

/** Long chains of bones would otherwise push their names out of sight. */
const DEEPEST_INDENT = 9;

function rowsOf(nodes: ShownNode[], closed: ReadonlySet<number>): Row[] {
  const children = nodes.map((): number[] => []);
  const waiting: { index: number; depth: number }[] = [];
  for (let index = nodes.length - 1; index >= 0; index--) {
    const siblings = children[nodes[index]?.parent ?? -1];
    if (siblings) siblings.push(index);
    else waiting.push({ index, depth: 0 });
  }
  const rows: Row[] = [];
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { index, depth } = next;
    const [node, below = []] = [nodes[index], children[index]];
    if (node) rows.push({ index, node, depth, hasChildren: below.length > 0 });
    if (!closed.has(index)) for (const child of below) waiting.push({ index: child, depth: depth + 1 });
  }
  return rows;
}

function kindOf({ kind, detail, hidden }: ShownNode): string {
  return `${detail.split(",")[0] || kind}${hidden ? ", hidden" : ""}`;
}

function Details({ node }: { node: ShownNode }) {
  const seat = useSeat();
  const { name, kind, detail, vertices, triangles = 0, material, path } = node;
  const size =
    vertices === undefined ? "" : `${counted(vertices, "vertex", "vertices")}, ${counted(triangles, "triangle")}`;
  return (
    <div class="node-details" role="status">
      <bdi>{name}</bdi>
      <span class="hint">
        {[detail || kind, kind === "mesh" && size, material && `material ${material}`].filter(Boolean).join(" · ")}
      </span>
      {path && (
        <button type="button" class="link" onClick={() => seat.go({ view: "fields", field: path })}>
          Show its fields
        </button>
      )}
    </div>
  );
}

export function NodeOutline({ nodes, selected, onSelect }: Props) {
  const [closed, setClosed] = useState<ReadonlySet<number>>(new Set());
  const rows = useMemo(() => rowsOf(nodes, closed), [nodes, closed]);
  const active = rows.findIndex(({ index }) => index === selected);
  const toggle = (index: number) =>
    setClosed(new Set(closed.has(index) ? [...closed].filter((other) => other !== index) : [...closed, index]));
  const selectRow = (position: number) => {
    const row = rows[position];
    if (row) onSelect(row.index);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const row = rows[active];
    const opens = event.key === "ArrowRight";
    if (!row || event.altKey || !(opens || event.key === "ArrowLeft")) return;
    event.preventDefault();
    if (row.hasChildren && closed.has(row.index) === opens) toggle(row.index);
    else if (opens) selectRow(row.hasChildren ? active + 1 : active);
    else onSelect(row.node.parent ?? row.index);
  };
  const chosen = nodes[selected ?? -1];
  return (
    <>
      <VirtualList
        role="tree"
        label="Nodes"
        class="node-outline"
        count={rows.length}
        active={active < 0 ? undefined : active}
        onMove={selectRow}
        onKeyDown={onKeyDown}
        row={(position, props) => {
          const row = rows[position];
          if (!row) return null;
          const { index, node, depth, hasChildren } = row;
          return (
            <div
              {...props}
              role="treeitem"
              aria-level={depth + 1}
              aria-expanded={hasChildren ? !closed.has(index) : undefined}
              aria-selected={index === selected}
              title={node.name}
              onClick={() => onSelect(index)}
            >
              {/* biome-ignore lint/a11y: the left and right arrow keys do the same. */}
              <span
                class="twisty"
                style={{ "--depth": Math.min(depth, DEEPEST_INDENT) * 0.7 }}
                onClick={() => hasChildren && toggle(index)}
              >
                {hasChildren && <Icon name="caret" />}
              </span>
              <span class="part-dot" style={{ background: PART_COLORS[node.kind] }} />
              <bdi>{node.name || "unnamed"}</bdi>
              <span class="hint">{kindOf(node)}</span>
            </div>
          );
        }}
      />
      {chosen && <Details node={chosen} />}
    </>
  );
}
