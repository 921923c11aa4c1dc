import { useState } from "preact/hooks";
import type { MergedRow } from "../../wasm/types.ts";
import { usePagedRows } from "../components/hooks.ts";
import { Menu } from "../components/Menu.tsx";
import { Diagnostics, Empty, Fault } from "../components/Messages.tsx";
import { ValueText } from "../components/ValueText.tsx";
import { VirtualList } from "../components/VirtualList.tsx";
import { counted, fileNameOf, pathOf } from "../format.ts";
import { engine } from "../state/engine.ts";
import { attempt } from "../state/notices.ts";
import { copyItems, download } from "../transfer/outgoing.ts";
import { openLocated } from "./FindingList.tsx";

const SOURCE_WIDTH = 270;
const CELL_WIDTH = 120;
const GAP = 10;

function Source({ row }: { row: MergedRow }) {
  return (
    <span role="rowheader" title={[pathOf(row), row.rule].filter(Boolean).join("\n")}>
      {row.clash && <span class="badge">{row.clash}</span>}{" "}
      <button type="button" class="link" tabIndex={-1} onClick={() => openLocated(row)}>
        {fileNameOf(row.name)}
      </button>
    </span>
  );
}

export function MergedView({ prefix }: { prefix: string }) {
  const [clashesOnly, setClashesOnly] = useState(false);
  const [active, setActive] = useState<number>();
  const fetchRows = (start: number, count: number) => engine.mergedRows({ prefix, start, count, clashesOnly });
  const rows = usePagedRows(fetchRows, [clashesOnly]);
  const columns = rows.latest?.columns ?? [];
  const allRows = async () => {
    const page = await fetchRows(0, rows.count);
    return [
      ["Source", "Clash", ...columns],
      ...page.rows.map((row) => [fileNameOf(row.name), row.clash ?? "", ...row.cells.map(({ value }) => value)]),
    ];
  };
  const saveAsCsv = async () => download(`${prefix}.csv`, (await engine.mergedCsv({ name: prefix })).bytes);
  const style = {
    "--columns": `${SOURCE_WIDTH}px repeat(${columns.length}, ${CELL_WIDTH}px)`,
    "--row-width": `${SOURCE_WIDTH + 16 + columns.length * (CELL_WIDTH + GAP)}px`,
  };
  const header = (
    <div class="header" role="row" aria-rowindex={1}>
      {["Source", ...columns].map((name, index) => (
        <span key={index} role="columnheader" title={name}>
          {name}
        </span>
      ))}
    </div>
  );
  return (
    <div class="view merged" style={style}>
      <div class="viewer-heading">
        <h2>Merged table {prefix}</h2>
        <p class="hint">
          {counted(rows.latest?.files ?? 0, "file")}. Of rows with one id, the game takes the first, whole.
        </p>
      </div>
      <div class="toolbar">
        <label>
          <input type="checkbox" checked={clashesOnly} onChange={() => setClashesOnly(!clashesOnly)} />
          Only rows that clash
        </label>
        <span class="spring" />
        <button type="button" onClick={() => attempt(saveAsCsv)}>
          Export as CSV
        </button>
        <Menu
          label="Copy"
          icon="copy"
          items={copyItems("Table", async (markup) =>
            engine.reportSnippet({ about: [], rows: await allRows(), markup }),
          )}
        />
      </div>
      <Diagnostics
        items={rows.latest?.leftOut.map((line) => ({ severity: "note", message: `Left out: ${line}` })) ?? []}
      />
      {rows.error !== undefined && <Fault error={rows.error} />}
      {rows.latest?.count === 0 ? (
        <Empty>{clashesOnly ? "No rows clash." : "It has no rows."}</Empty>
      ) : (
        <VirtualList
          role="grid"
          label="Merged rows"
          header={header}
          count={rows.count}
          onRange={rows.want}
          resetKey={clashesOnly}
          active={active}
          onMove={setActive}
          onKeyDown={({ key }) => {
            const row = rows.at(active ?? -1);
            if (key === "Enter" && row) openLocated(row);
          }}
          row={(index, props) => {
            const row = rows.at(index);
            return (
              row && (
                <div {...props} role="row" aria-rowindex={index + 2} class={row.clash && "clashing"}>
                  <Source row={row} />
                  {row.cells.map((cell, column) => (
                    <span key={column} role="gridcell" class="field-value" title={cell.talk ?? cell.value}>
                      <ValueText {...cell} />
                    </span>
                  ))}
                </div>
              )
            );
          }}
        />
      )}
    </div>
  );
}
