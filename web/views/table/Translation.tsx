// A talk table beside the one that it is translated from.
import { useState } from "preact/hooks";
import type { Address, Description } from "../../../wasm/types.ts";
import { useAnswer, usePagedRows } from "../../components/hooks.ts";
import { Empty, Fault } from "../../components/Messages.tsx";
import { VirtualList } from "../../components/VirtualList.tsx";
import { InlineInput, type Leaving } from "../../editing/InlineInput.tsx";
import { counted, fileNameOf, grouped, pathOf, stemOf } from "../../format.ts";
import { changeResource } from "../../state/edits.ts";
import { engine } from "../../state/engine.ts";
import { addHidden } from "../../state/files.ts";
import { attempt, notify } from "../../state/notices.ts";
import { chooseFiles } from "../../transfer/incoming.ts";
import { download } from "../../transfer/outgoing.ts";

export async function importTranslation(address: Address) {
  const [source] = await addHidden(await chooseFiles({}));
  if (!source) return;
  const count = await changeResource(() => engine.importTranslation({ address, source }));
  notify({ kind: "done", text: `Took ${counted(count, "string")}.` });
}

function Pairs({ resource: { address, name }, source }: { resource: Description; source: Address }) {
  const [missingOnly, setMissingOnly] = useState(false);
  const [active, setActive] = useState<number>();
  const [isEditing, setEditing] = useState(false);
  const pairs = { address, source, missingOnly };
  const rows = usePagedRows((start, count) => engine.stringPairs({ ...pairs, start, count }), [source, missingOnly]);
  const onDone = (row: number, how: Leaving) => {
    setEditing(false);
    // Among the missing lines, the next has taken this one's place.
    const step = { enter: missingOnly ? 0 : 1, next: missingOnly ? 0 : 1, previous: -1, away: undefined }[how];
    if (step !== undefined) setActive(Math.max(0, Math.min(rows.count - 1, row + step)));
  };
  const saveCsv = async () => download(`${stemOf(name)}.csv`, (await engine.pairsCsv(pairs)).bytes);
  const header = (
    <div class="header" role="row" aria-rowindex={1}>
      {["ID", "Original", "Translation"].map((heading) => (
        <span key={heading} role="columnheader">
          {heading}
        </span>
      ))}
    </div>
  );
  return (
    <>
      <div class="toolbar">
        <label>
          <input type="checkbox" checked={missingOnly} onChange={() => setMissingOnly(!missingOnly)} />
          Only missing lines ({grouped(rows.latest?.missing ?? 0)})
        </label>
        <span class="spring" />
        <button type="button" onClick={() => attempt(saveCsv)}>
          Export as CSV
        </button>
        <button type="button" onClick={() => attempt(() => importTranslation(address))}>
          Import a CSV…
        </button>
      </div>
      {rows.error !== undefined && <Fault error={rows.error} />}
      <VirtualList
        role="grid"
        label="Translation"
        class="translation"
        header={header}
        count={rows.count}
        onRange={rows.want}
        resetKey={missingOnly}
        active={active}
        onMove={setActive}
        onKeyDown={(event) => {
          if (event.key !== "Enter" && event.key !== "F2") return;
          event.preventDefault();
          setEditing(true);
        }}
        row={(index, props) => {
          const pair = rows.at(index);
          if (!pair) return null;
          const commit = (text: string) => changeResource(() => engine.setString({ address, id: pair.id, text }));
          return (
            <div
              {...props}
              role="row"
              aria-rowindex={index + 2}
              aria-selected={index === active}
              onClick={() => setActive(index)}
              onDblClick={() => setEditing(true)}
            >
              <span role="rowheader">{pair.id}</span>
              <span role="gridcell" title={pair.source}>
                <bdi>{pair.source}</bdi>
              </span>
              <span role="gridcell" title={pair.text}>
                {pair.missing ? <span class="badge removed-badge">missing</span> : <bdi>{pair.text}</bdi>}
                {isEditing && index === active && (
                  <InlineInput
                    old={pair.text ?? ""}
                    check={async () => undefined}
                    commit={commit}
                    onDone={(how) => onDone(index, how)}
                  />
                )}
              </span>
            </div>
          );
        }}
      />
    </>
  );
}

export function Translation({ resource }: { resource: Description }) {
  const sources = useAnswer(() => engine.translationSources({ address: resource.address }), []).value;
  const [chosen, setChosen] = useState<Address>();
  if (!sources) return null;
  const source = sources.find(({ address }) => address === chosen) ?? sources[0];
  if (!source) return <Empty>Open the talk table that you translate from as well, to see the two side by side.</Empty>;
  return (
    <>
      <div class="toolbar">
        <label>
          Translated from
          <select value={source.address} onChange={(event) => setChosen(event.currentTarget.value)}>
            {sources.map((table) => (
              <option key={table.address} value={table.address} title={pathOf(table)}>
                {fileNameOf(table.name)}
              </option>
            ))}
          </select>
        </label>
      </div>
      <Pairs resource={resource} source={source.address} />
    </>
  );
}
