import { useMemo, useState } from "preact/hooks";
import type { Scope, SourceRow } from "../../wasm/types.ts";
import { Icon, IconButton } from "../components/Icon.tsx";
import { showContextMenu } from "../components/Menu.tsx";
import { VirtualList } from "../components/VirtualList.tsx";
import { grouped } from "../format.ts";
import { compareItems } from "../reports/compare.ts";
import { closeAsking } from "../shell/closing.tsx";
import { sources } from "../state/files.ts";
import { attempt } from "../state/notices.ts";
import { openScope, place, show } from "../state/place.ts";
import { tabOf } from "../state/tabs.ts";

const EVERYTHING: SourceRow = { kind: "folder", scope: "", name: "Everything", depth: 0 };
/** A longer tree starts with its folders closed. */
const MOST_ROWS_OPEN = 40;

interface Row extends SourceRow {
  isOpen: boolean | undefined;
}

function visibleRows(all: SourceRow[], toggled: ReadonlySet<Scope>): Row[] {
  const rows: Row[] = [];
  let closedAt = Number.POSITIVE_INFINITY;
  all.forEach((row, index) => {
    if (row.depth > closedAt) return;
    const hasChildren = (all[index + 1]?.depth ?? 0) > row.depth;
    const isOpen = (all.length <= MOST_ROWS_OPEN || row.depth === 0) !== toggled.has(row.scope);
    closedAt = isOpen ? Number.POSITIVE_INFINITY : row.depth;
    rows.push({ ...row, isOpen: hasChildren ? isOpen : undefined });
  });
  return rows;
}

function SourceIcon({ row }: { row: SourceRow }) {
  if (row.error) return <Icon name="error" label={row.error} />;
  return row.locked ? <Icon name="lock" label="locked" /> : <Icon name={row.scope === "" ? "layers" : row.kind} />;
}

export function Sources() {
  const [toggled, setToggled] = useState<ReadonlySet<Scope>>(new Set());
  const rows = useMemo(() => visibleRows([EVERYTHING, ...sources.value.rows], toggled), [sources.value, toggled]);
  const { scope, address } = place.value;
  const isSingle = (row: SourceRow) => row.kind === "file" || row.error !== undefined;
  const shownFile = scope === "" ? rows.findIndex((row) => isSingle(row) && row.scope === address) : -1;
  const active = shownFile >= 0 ? shownFile : rows.findIndex((row) => row.scope === scope);
  const current = rows[active];

  const choose = (row: Row | undefined) =>
    row && (isSingle(row) ? show({ ...tabOf(row.scope)?.shown, scope: "", address: row.scope }) : openScope(row.scope));
  const toggle = (row: Row) =>
    setToggled(
      new Set(toggled.has(row.scope) ? [...toggled].filter((other) => other !== row.scope) : [...toggled, row.scope]),
    );
  const canClose = current && current.depth === 0;
  const onKeyDown = ({ key, altKey }: KeyboardEvent) => {
    if (!current || altKey) return;
    if (key === "ArrowRight" && current.isOpen === false) toggle(current);
    if (key === "ArrowRight" && current.isOpen) choose(rows[active + 1]);
    if (key === "ArrowLeft")
      current.isOpen ? toggle(current) : choose(rows.slice(0, active).findLast((row) => row.depth < current.depth));
    if (key === "Delete" && canClose) attempt(() => closeAsking(current.scope));
  };
  return (
    <>
      <div class="pane-title">
        <h2>Opened</h2>
        {canClose && current.scope !== "" && (
          <IconButton
            icon="close"
            label={`Close ${current.name}`}
            onClick={() => attempt(() => closeAsking(current.scope))}
          />
        )}
      </div>
      <VirtualList
        role="tree"
        label="Open folders and archives"
        class="sources"
        count={rows.length}
        active={active < 0 ? undefined : active}
        onMove={(index) => choose(rows[index])}
        onKeyDown={onKeyDown}
        onMenu={(event, index) => {
          const row = rows[index] as Row;
          showContextMenu(event, [
            { label: "Show", run: () => choose(row) },
            ...(row.scope === "" ? [] : compareItems(row.scope, row.name, !isSingle(row))),
            row.depth === 0 && {
              label: `Close ${row.scope ? row.name : "everything"}`,
              apart: true,
              run: () => closeAsking(row.scope),
            },
          ]);
        }}
        row={(index, props) => {
          const row = rows[index] as Row;
          const onClick = ({ target }: Event) =>
            row.isOpen !== undefined && (target as Element).closest(".twisty") ? toggle(row) : choose(row);
          return (
            <div
              {...props}
              role="treeitem"
              aria-level={row.depth + 1}
              aria-expanded={row.isOpen}
              aria-selected={index === active}
              title={row.error ?? row.name}
              onClick={onClick}
            >
              <span class="twisty" style={{ "--depth": row.depth }}>
                {row.isOpen !== undefined && <Icon name="caret" />}
              </span>
              <SourceIcon row={row} />
              <bdi>{row.name}</bdi>
              {row.entries !== undefined && <span class="hint">{grouped(row.entries)}</span>}
            </div>
          );
        }}
      />
    </>
  );
}
