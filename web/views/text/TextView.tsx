import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { TextRow, TextSpan } from "../../../wasm/types.ts";
import { Finder, Marked } from "../../components/Finder.tsx";
import { usePagedRows } from "../../components/hooks.ts";
import { Icon } from "../../components/Icon.tsx";
import { later } from "../../components/later.tsx";
import { Fault } from "../../components/Messages.tsx";
import { useSeat } from "../../components/seat.ts";
import { VirtualList } from "../../components/VirtualList.tsx";
import { engine } from "../../state/engine.ts";
import { attempt } from "../../state/notices.ts";
import { openResource } from "../../state/place.ts";
import { copyText } from "../../transfer/outgoing.ts";
import type { ViewProps } from "../view.ts";
import "./text.css";

const TextEditor = later(async () => (await import("./TextEditor.tsx")).TextEditor);

const LINE_HEIGHT = 20;

/** A string that names an open resource, or the label that a jump leads to. A label that begins its row is the target. */
function linksIn(row: TextRow | undefined): TextSpan[] {
  return row?.spans.filter((span, index) => span.link || (span.color === "label" && index > 0)) ?? [];
}

function Spans({ row, wanted, onFollow }: { row: TextRow; wanted: string; onFollow(span: TextSpan): void }) {
  const links = linksIn(row);
  const follow = (event: Event, span: TextSpan) => {
    event.stopPropagation();
    onFollow(span);
  };
  return (
    <span role="gridcell">
      {row.spans.map((span, index) => (
        <span key={index} class={`syntax-${span.color}`}>
          {links.includes(span) ? (
            <button type="button" class="link" tabIndex={-1} onClick={(event) => follow(event, span)}>
              <Marked text={span.text} wanted={wanted} />
            </button>
          ) : (
            <Marked text={span.text} wanted={wanted} />
          )}
        </span>
      ))}
    </span>
  );
}

interface LinesProps extends ViewProps {
  /** Its rows carry the numbers of the source's lines, so the two views keep one place. */
  listing?: true;
  onEdit?(): void;
}

function Lines({ resource: { address, views, hasEditableText }, listing, onEdit }: LinesProps) {
  const seat = useSeat();
  const rows = usePagedRows((start, count) => engine.textRows({ address, listing, start, count }), [address]);
  const [active, setActive] = useState<number>();
  const [wanted, setWanted] = useState("");
  const frame = useRef<HTMLDivElement>(null);

  // The page's line and the active row follow each other. Without a line, an XML field knows its own.
  const { line, field } = seat.spot();
  const ownLine = useRef<number>(undefined);
  // Many rows of a listing share a line, and Back leads to the one that was left.
  const rowsLeft = useRef(new Map<number, number>()).current;
  const activeLine = active === undefined ? undefined : rows.at(active)?.line;
  useLayoutEffect(() => {
    if (activeLine === undefined) return;
    ownLine.current = activeLine;
    seat.go({ line: activeLine }, "replace");
  }, [activeLine]);
  useLayoutEffect(() => {
    if (line !== undefined && seat.spot().line === ownLine.current) return;
    attempt(async () => {
      const target =
        line ?? (field && views.includes("fields") ? (await engine.field({ address, path: field })).line : undefined);
      if (target === undefined) return;
      setActive(rowsLeft.get(target) ?? (await engine.textRowOfLine({ address, listing, line: target })));
    });
  }, [line]);
  useLayoutEffect(() => {
    frame.current?.querySelector("[data-active] mark")?.scrollIntoView({ block: "nearest", inline: "nearest" });
  }, [activeLine, active, wanted]);

  const follow = (span: TextSpan, from: number) =>
    attempt(async () => {
      const left = rows.at(from)?.line;
      if (listing && left !== undefined) rowsLeft.set(left, from);
      seat.go({ line: left }, "replace");
      if (span.link) return openResource(span.link);
      const [target] = await engine.textFind({ address, listing, text: `${span.text}:` });
      if (target === undefined) return;
      ownLine.current = (await engine.textRows({ address, listing, start: target, count: 1 })).rows[0]?.line;
      seat.go({ line: ownLine.current });
      setActive(target);
    });
  const onKeyDown = (event: KeyboardEvent) => {
    const [link] = linksIn(rows.at(active ?? -1));
    if (event.key === "Enter" && active !== undefined && link) follow(link, active);
  };

  const style = { "--digits": String(rows.count).length, "--widest": rows.latest?.widest ?? 0 };
  return (
    <>
      <div class="toolbar">
        <Finder
          label="Find in the text"
          find={async (text) => ({ matches: await engine.textFind({ address, listing, text }) })}
          onFound={setActive}
          onWanted={setWanted}
        />
        <button type="button" onClick={() => attempt(() => copyText(engine.textContent({ address, listing }), "Text"))}>
          <Icon name="copy" />
          Copy all
        </button>
        {views.includes("listing") && (
          <button type="button" onClick={() => seat.go({ view: listing ? "text" : "listing" })}>
            {listing ? "Show its line in the source" : "Show its instructions"}
          </button>
        )}
        {hasEditableText && (
          <button type="button" onClick={onEdit}>
            <Icon name="edit" />
            Edit
          </button>
        )}
      </div>
      {rows.error !== undefined && <Fault error={rows.error} />}
      <div ref={frame} class="source" style={style}>
        <VirtualList
          role="grid"
          label="Text"
          rowHeight={LINE_HEIGHT}
          count={rows.count}
          onRange={rows.want}
          active={active}
          onMove={setActive}
          onKeyDown={onKeyDown}
          row={(index, props) => {
            const row = rows.at(index);
            return (
              row && (
                <div {...props} role="row" aria-rowindex={index + 1} onClick={() => setActive(index)}>
                  <span role="rowheader">{row.line ?? "↳"}</span>
                  <Spans row={row} wanted={wanted} onFollow={(span) => follow(span, index)} />
                </div>
              )
            );
          }}
        />
      </div>
    </>
  );
}

export function ListingView({ resource }: ViewProps) {
  return <Lines resource={resource} listing />;
}

export function TextView({ resource }: ViewProps) {
  const [isEditing, setEditing] = useState(false);
  if (!isEditing) return <Lines resource={resource} onEdit={() => setEditing(true)} />;
  return (
    <>
      <div class="toolbar">
        <span class="hint">Its encoding and its line ends are kept. Your file is not changed: you save a copy.</span>
        <span class="spring" />
        <button type="button" class="primary" onClick={() => setEditing(false)}>
          Done
        </button>
      </div>
      <TextEditor resource={resource} />
    </>
  );
}
