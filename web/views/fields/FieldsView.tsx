import { useLayoutEffect, useState } from "preact/hooks";
import type { Revealed, TreeRow, WholeField } from "../../../wasm/types.ts";
import { Finder } from "../../components/Finder.tsx";
import { useAnswer, usePagedRows } from "../../components/hooks.ts";
import { IconButton } from "../../components/Icon.tsx";
import { keysOf } from "../../components/keys.ts";
import { Fault } from "../../components/Messages.tsx";
import { VirtualList } from "../../components/VirtualList.tsx";
import { engine, revision } from "../../state/engine.ts";
import { attempt, notify } from "../../state/notices.ts";
import { openResource, place, selectField } from "../../state/place.ts";
import { copyText } from "../../transfer/outgoing.ts";
import { HexDump } from "../hex/HexDump.tsx";
import type { ViewProps } from "../view.ts";
import { FieldBar } from "./FieldBar.tsx";
import { FieldHeader, FieldRow } from "./FieldRow.tsx";
import { type FieldTarget, fieldActions, parentOf, paste } from "./field-actions.ts";
import { useFieldInput } from "./field-input.tsx";

const CHANGING_KEYS = ["Insert", "Delete", "Ctrl+D", "Alt+↑", "Alt+↓"];

export function FieldsView({ resource }: ViewProps) {
  const { address } = resource;
  const [shape, setShape] = useState(0);
  const [chosen, setChosen] = useState<Revealed>();
  const rows = usePagedRows((start, count) => engine.treeRows({ address, start, count }), [shape]);
  const current = chosen && rows.at(chosen.row);
  // The selected row may be scrolled far away, and its bytes stay lit.
  const [lit, setLit] = useState<TreeRow>();
  useLayoutEffect(
    () => void (current?.path === chosen?.path && (current || !chosen) && setLit(current)),
    [current, chosen],
  );

  const choose = (next: Revealed | undefined) => {
    setChosen(next);
    selectField(next?.path);
  };
  /** For calls that open or close rows. The selection follows its field, unless the call names another. */
  const reshape = (call: () => Promise<Revealed | undefined>) =>
    attempt(async () => {
      const revealed = await call();
      if (revealed) choose(revealed);
      setShape((old) => old + 1);
    });
  const chooseRow = (row: number) =>
    attempt(async () => {
      const found = rows.at(row) ?? (await engine.treeRows({ address, start: row, count: 1 })).rows[0];
      if (found) choose({ row, path: found.path });
    });
  const reveal = async (path: string | undefined) => (path ? engine.treeRevealPath({ address, path }) : undefined);

  const wanted = place.value.address === address ? place.value.field : undefined;
  useLayoutEffect(() => {
    if (!wanted || wanted === chosen?.path) return;
    reshape(async () => {
      const revealed = await reveal(wanted);
      if (!revealed) notify({ kind: "info", text: `${resource.name} has no field ${wanted}.` });
      return revealed;
    });
  }, [wanted]);

  // A change, or its undoing, may have moved the selected field or taken it away.
  const goTo = (path: string) =>
    reshape(async () => {
      const revealed = (await reveal(path)) ?? (await reveal(parentOf(path)));
      if (!revealed) choose(undefined);
      return revealed;
    });
  const isMisplaced = chosen && rows.latest && (chosen.row >= rows.count || (current && current.path !== chosen.path));
  useLayoutEffect(() => void (isMisplaced && goTo(chosen.path)), [isMisplaced, revision.value]);

  const selected = useAnswer(() => engine.field({ address, path: chosen?.path ?? "" }), [chosen?.path]).value;
  const actionsOn = (field: WholeField | undefined) =>
    field && resource.editable ? fieldActions({ address, field, goTo }) : [];
  const withSelected = (action: (target: FieldTarget) => unknown) =>
    attempt(async () => action({ address, field: await engine.field({ address, path: chosen?.path ?? "" }), goTo }));

  const { edit, inputOf } = useFieldInput(address, rows, choose);

  const setOpen = (row: number, { path }: TreeRow, open: boolean) =>
    reshape(() => engine.treeSetOpen({ address, row, open }).then(() => ({ row, path })));
  const activate = (row: number, field: TreeRow) => {
    if (field.kind === "link") reshape(() => engine.treeRevealTarget({ address, path: field.path }));
    else if (field.editable) attempt(() => edit(field.path));
    else setOpen(row, field, !field.open);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const keys = keysOf(event);
    if (resource.editable && CHANGING_KEYS.includes(keys)) {
      event.preventDefault();
      return withSelected((target) =>
        fieldActions(target)
          .find((action) => action.keys === keys)
          ?.run(),
      );
    }
    if (!chosen || !current || event.altKey) return;
    const { row } = chosen;
    const actions: Record<string, () => unknown> = {
      ArrowRight: () => (current.open ? chooseRow(row + 1) : setOpen(row, current, true)),
      ArrowLeft: () => (current.open ? setOpen(row, current, false) : reshape(() => reveal(parentOf(current.path)))),
      "*": () => reshape(() => engine.treeOpenAll({ address, row })),
      Enter: () => (current.link ? openResource(current.link) : activate(row, current)),
      F2: () => edit(current.path),
      "Control+c": async () => {
        const { value, children } = await engine.field({ address, path: current.path });
        if (value !== undefined || children === 0) return copyText(value ?? "", "Value");
        return copyText(engine.fieldJson({ address, path: current.path }), "Field");
      },
    };
    const action = actions[event.ctrlKey || event.metaKey ? `Control+${event.key}` : event.key];
    if (!action) return;
    event.preventDefault();
    attempt(action);
  };

  const onPaste = ({ clipboardData }: ClipboardEvent) => {
    const text = clipboardData?.getData("text/plain");
    if (text && resource.editable) withSelected((target) => paste(target, text));
  };

  return (
    <>
      <div class="toolbar">
        <Finder
          label="Find a name or value"
          find={async (text) => {
            const { count, hasMore } = await engine.treeCountMatches({ address, text });
            return { matches: [...Array(count).keys()], hasMore };
          }}
          onFound={(ordinal, text) => reshape(() => engine.treeRevealMatch({ address, text, ordinal }))}
        />
        <IconButton
          icon="expand"
          label="Expand all"
          onClick={() => reshape(() => engine.treeOpenAll({ address }).then(() => reveal(chosen?.path)))}
        />
        <IconButton
          icon="collapse"
          label="Collapse all"
          onClick={() => reshape(() => engine.treeCloseAll({ address }).then(() => reveal(chosen?.path.split("/")[0])))}
        />
      </div>
      {rows.error !== undefined && <Fault error={rows.error} />}
      <div class="fields" onPaste={onPaste}>
        <VirtualList
          role="treegrid"
          label="Fields"
          class="tree"
          header={<FieldHeader />}
          count={rows.count}
          onRange={rows.want}
          active={chosen?.row}
          onMove={chooseRow}
          onKeyDown={onKeyDown}
          row={(index, props) => {
            const field = rows.at(index);
            if (!field) return null;
            const handlers = {
              onChoose: () => chooseRow(index),
              onToggle: () => setOpen(index, field, !field.open),
              onActivate: () => activate(index, field),
            };
            return (
              <FieldRow
                key={index}
                row={props}
                index={index}
                field={field}
                input={inputOf(index, field)}
                {...handlers}
              />
            );
          }}
        />
        <HexDump
          address={address}
          size={resource.size}
          data={lit?.data}
          record={lit?.record}
          onPick={(offset) => reshape(() => engine.treeRevealByte({ address, offset }))}
        />
      </div>
      <FieldBar
        address={address}
        field={selected}
        changes={actionsOn(selected)}
        onEdit={() => attempt(() => edit(chosen?.path ?? ""))}
      />
    </>
  );
}
