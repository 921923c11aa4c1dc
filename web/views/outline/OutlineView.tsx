import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { DialogueRow } from "../../../wasm/types.ts";
import { Finder } from "../../components/Finder.tsx";
import { usePagedRows } from "../../components/hooks.ts";
import { Icon, IconButton } from "../../components/Icon.tsx";
import { Empty, Fault } from "../../components/Messages.tsx";
import { useSeat } from "../../components/seat.ts";
import { type RowProps, VirtualList } from "../../components/VirtualList.tsx";
import { engine } from "../../state/engine.ts";
import { attempt } from "../../state/notices.ts";
import type { ViewProps } from "../view.ts";
import { LineDetail, Logic, Speaker, Words } from "./OutlineLine.tsx";
import "./outline.css";
import { DetailBar } from "../../components/DetailBar.tsx";

/** Conversations go hundreds of lines deep. Indentation that all rows in sight share is taken away, in these steps. */
const OUTDENT = 8;
const DEEPEST_INDENT = 24;

export function OutlineView({ resource: { address } }: ViewProps) {
  const seat = useSeat();
  const [folding, setFolding] = useState({});
  const rows = usePagedRows((start, count) => engine.dialogueRows({ address, start, count }), [address, folding]);
  const [active, setActive] = useState<number>();
  const [[first, end], setSight] = useState([0, 0]);
  const [wanted, setWanted] = useState("");
  const current = rows.at(active ?? -1);

  const refold = (change: () => Promise<number | undefined>) =>
    attempt(async () => {
      setActive(await change());
      setFolding({});
    });
  const reveal = (index: number) => refold(() => engine.dialogueReveal({ address, index }));
  const toggle = (row: DialogueRow, at: number) => {
    setActive(at);
    attempt(() => engine.dialogueSetOpen({ address, index: row.index, open: !row.open }).then(() => setFolding({})));
  };
  const setAllOpen = (open: boolean) => refold(() => engine.dialogueSetOpen({ address, open }).then(() => undefined));

  // The selected line and the page's selected field follow each other.
  const { field } = seat.spot();
  const ownField = useRef<string>(undefined);
  useLayoutEffect(() => {
    if (!current || field?.startsWith(`${current.path}/`)) return;
    ownField.current = current.path;
    seat.go({ field: current.path }, "replace");
  }, [current?.path]);
  useLayoutEffect(() => {
    if (!field || seat.spot().field === ownField.current) return;
    attempt(async () => {
      const index = await engine.dialogueIndexOf({ address, path: field });
      if (index !== undefined) reveal(index);
      // It is no line of the conversation.
      else if (seat.spot().view === undefined) seat.go({ view: "fields" }, "replace");
    });
  }, [field]);

  const onKeyDown = (event: KeyboardEvent) => {
    if (!current || active === undefined || event.altKey) return;
    const { key } = event;
    if (current.linkTo !== undefined && (key === "Enter" || key === "ArrowRight")) reveal(current.linkTo);
    else if (current.open !== undefined && (key === "Enter" || key === (current.open ? "ArrowLeft" : "ArrowRight")))
      toggle(current, active);
    else if (key === "ArrowRight" && current.open) setActive(active + 1);
    else if (key === "ArrowLeft" && current.parent !== undefined) reveal(current.parent);
    else return;
    event.preventDefault();
  };

  const depths = Array.from(
    { length: end - first },
    (_, offset) => rows.at(first + offset)?.depth ?? Number.POSITIVE_INFINITY,
  );
  const outdent = Math.floor(Math.min(...depths, Number.MAX_SAFE_INTEGER) / OUTDENT) * OUTDENT;
  const drawRow = (at: number, props: RowProps) => {
    const row = rows.at(at);
    if (!row) return undefined;
    const onClick = ({ target }: MouseEvent) => {
      if (row.linkTo !== undefined && (target as Element).closest(".jump")) reveal(row.linkTo);
      else if (row.open !== undefined && (target as Element).closest(".twisty")) toggle(row, at);
      else setActive(at);
    };
    return (
      <div
        {...props}
        role="treeitem"
        class={row.linkTo === undefined ? undefined : "repeated"}
        aria-level={row.depth + 1}
        aria-expanded={row.open}
        aria-selected={at === active}
        onClick={onClick}
      >
        <span class="spoken" style={{ "--depth": Math.min(row.depth - outdent, DEEPEST_INDENT) }}>
          <span class="twisty">{row.open !== undefined && <Icon name="caret" />}</span>
          {row.linkTo !== undefined && <span class="link jump">↪ line {row.line}</span>}
          <Speaker row={row} wanted={wanted} />
          <Words row={row} wanted={wanted} />
        </span>
        <span class="logic">
          <Logic row={row} wanted={wanted} />
        </span>
      </div>
    );
  };

  return (
    <>
      <div class="toolbar">
        <Finder
          label="Find words, a speaker or a flag"
          find={async (text) => ({ matches: await engine.dialogueFind({ address, text }) })}
          onFound={reveal}
          onWanted={setWanted}
        />
        {rows.latest?.actionAtEnd && <span class="hint">At the end: {rows.latest.actionAtEnd}</span>}
        <IconButton icon="expand" label="Expand all" onClick={() => setAllOpen(true)} />
        <IconButton icon="collapse" label="Collapse all" onClick={() => setAllOpen(false)} />
      </div>
      {rows.error !== undefined && <Fault error={rows.error} />}
      {rows.latest?.count === 0 ? (
        <Empty>This conversation has no lines.</Empty>
      ) : (
        <VirtualList
          role="tree"
          label="Conversation"
          class="outline"
          count={rows.count}
          onRange={(from, to) => {
            rows.want(from, to);
            setSight([from, Math.max(from, to)]);
          }}
          active={active}
          onMove={setActive}
          onKeyDown={onKeyDown}
          row={drawRow}
        />
      )}
      <DetailBar label="Selected line">
        {current ? (
          <LineDetail row={current} wanted={wanted} />
        ) : (
          <p class="hint">
            Select a line to read all of it. Open the talk tables and plots too, for texts and the names of flags.
          </p>
        )}
      </DetailBar>
    </>
  );
}
