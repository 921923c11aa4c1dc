import { useLayoutEffect, useState } from "preact/hooks";
import type { Revealed, TreeRow, WholeField } from "../../../wasm/types.ts";
import { Finder } from "../../components/Finder.tsx";
import { useAnswer } from "../../components/hooks.ts";
import { IconButton } from "../../components/Icon.tsx";
import { keysOf } from "../../components/keys.ts";
import { showContextMenu } from "../../components/Menu.tsx";
import { Fault } from "../../components/Messages.tsx";
import { VirtualList } from "../../components/VirtualList.tsx";
import { engine } from "../../state/engine.ts";
import { attempt } from "../../state/notices.ts";
import { openResource, openWhereabouts } from "../../state/place.ts";
import { saveSettings, settings } from "../../state/settings.ts";
import { HexDump } from "../hex/HexDump.tsx";
import type { ViewProps } from "../view.ts";
import { Breadcrumb } from "./Breadcrumb.tsx";
import { copyField, copyItemsOf, FieldBar } from "./FieldBar.tsx";
import { useFieldColumns } from "./FieldHeader.tsx";
import { FieldRow } from "./FieldRow.tsx";
import { fieldActions, parentOf, paste } from "./field-actions.ts";
import { useFieldInput } from "./field-input.tsx";
import { type TreeCursor, useTreeCursor } from "./tree-cursor.ts";

const CHANGING_KEYS = ["Insert", "Delete", "Ctrl+D", "Alt+↑", "Alt+↓"];

function Toolbar({ address, cursor: { take, reveal, root } }: { address: string; cursor: TreeCursor }) {
  const openAll = async (now: Revealed | undefined) => {
    await engine.treeOpenAll({ address, row: (await reveal(root))?.row });
    return reveal(now?.path);
  };
  const closeAll = async (now: Revealed | undefined) => {
    await engine.treeCloseAll({ address });
    const depth = root === "" ? 0 : root.split("/").length;
    return reveal(now?.path.split("/", depth + 1).join("/"));
  };
  return (
    <div class="toolbar">
      <Finder
        label="Find a name or value"
        find={async (text) => {
          const { count, hasMore } = await engine.treeCountMatches({ address, text });
          return { matches: [...Array(count).keys()], hasMore };
        }}
        onFound={(ordinal, text) => take(() => engine.treeRevealMatch({ address, text, ordinal }))}
      />
      <IconButton icon="expand" label="Expand all" onClick={() => take(openAll)} />
      <IconButton icon="collapse" label="Collapse all" onClick={() => take(closeAll)} />
      <button
        type="button"
        aria-pressed={!settings.value.hidesBytes}
        title="Show or hide the bytes of the selected field"
        onClick={() => saveSettings({ hidesBytes: !settings.value.hidesBytes })}
      >
        Bytes
      </button>
    </div>
  );
}

export function FieldsView({ resource }: ViewProps) {
  const { address } = resource;
  const cursor = useTreeCursor(resource);
  const { rows, first, root, chosen, take, reveal, rowAt, goTo, makeRoot } = cursor;
  const answer = useAnswer(() => engine.field({ address, path: chosen?.path ?? root }), [chosen?.path, root]);
  const selected = answer.value;
  const { edit, inputOf } = useFieldInput(address, rows, (path) => take(() => reveal(path), false));

  const [[top, end], setSight] = useState([0, 0]);
  const rootDepth = root === "" ? 0 : root.split("/").length;
  const inSight = Array.from({ length: end - top }, (_, offset) => rows.at(top + offset) ?? []).flat();
  const columns = useFieldColumns(inSight, rootDepth);

  const actionsOn = (field: WholeField | undefined) =>
    field && resource.editable ? fieldActions({ address, field, goTo }) : [];
  /** After the steps that are under way, whose own steps then follow. */
  const withSelected = (action: (field: WholeField) => unknown) =>
    take(async (now) => {
      const field = await engine.field({ address, path: now?.path ?? root });
      return void attempt(() => action(field));
    }, false);
  const setOpen = async (path: string, open: boolean) => {
    const revealed = await reveal(path);
    if (revealed) await engine.treeSetOpen({ address, row: revealed.row, open });
    return revealed;
  };
  const activate = async ({ path, kind, editable, open }: TreeRow) => {
    if (kind === "link") return engine.treeRevealTarget({ address, path });
    return editable ? void (await edit(path)) : setOpen(path, !open);
  };
  const steps: Record<string, (field: TreeRow, row: number) => Promise<Revealed | undefined>> = {
    ArrowRight: ({ path, open }, row) => (open ? rowAt(row + 1) : setOpen(path, true)),
    ArrowLeft: async ({ path, open }) =>
      open ? setOpen(path, false) : reveal(parentOf(path) === root ? path : parentOf(path)),
    "*": async (_, row) => void (await engine.treeOpenAll({ address, row })),
    Enter: async (field) => (field.link ? void openResource(field.link) : activate(field)),
    F2: async ({ path }) => void (await edit(path)),
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const keys = keysOf(event);
    const step = steps[keys];
    if (resource.editable && CHANGING_KEYS.includes(keys))
      withSelected((field) =>
        actionsOn(field)
          .find((action) => action.keys === keys)
          ?.run(),
      );
    else if (keys === "Ctrl+C") withSelected((field) => copyField(address, field));
    else if (keys === "Ctrl+Enter") withSelected(({ path, children }) => children > 0 && makeRoot(path));
    else if (keys === "Backspace" && root !== "") makeRoot(parentOf(root));
    else if (step) {
      take(async (now) => {
        const at = now && (await rowAt(now.row));
        return at && step(at.field, at.row);
      });
    } else return;
    event.preventDefault();
  };
  const onMenu = (event: MouseEvent, index: number) => {
    const path = rows.at(index)?.path;
    if (path !== undefined) take(() => reveal(path), false);
    withSelected((field) => {
      const { rowPlace, link } = field;
      showContextMenu(event, [
        field.editable && { label: "Edit", keys: "F2", run: () => edit(field.path) },
        link !== undefined && { label: "Open that file", run: () => openResource(link) },
        rowPlace && { label: "Go there", run: () => openWhereabouts(rowPlace) },
        field.children > 0 && { label: "Show only this", keys: "Ctrl+Enter", run: () => makeRoot(field.path) },
        ...actionsOn(field).map((action, at) => ({ ...action, apart: action.apart || at === 0 })),
        ...copyItemsOf(address, field),
      ]);
    });
  };
  const onPaste = ({ clipboardData }: ClipboardEvent) => {
    const text = clipboardData?.getData("text/plain");
    if (text && resource.editable) withSelected((field) => paste({ address, field, goTo }, text));
  };
  useLayoutEffect(() => rows.want(top, end), [top, end]);

  return (
    <>
      <Toolbar address={address} cursor={cursor} />
      <Breadcrumb field={selected} root={root} onChoose={goTo} onRoot={makeRoot} />
      {rows.error !== undefined && <Fault error={rows.error} />}
      <div class="fields" style={columns.style} onPaste={onPaste}>
        <VirtualList
          role="treegrid"
          label="Fields"
          class="tree"
          header={columns.header}
          count={rows.count}
          onRange={(from, to) => setSight([from, to])}
          resetKey={root}
          active={chosen && chosen.row >= first ? chosen.row - first : undefined}
          onMove={(_, __, step) => take((now) => rowAt((now?.row ?? first - 1) + step), false)}
          onKeyDown={onKeyDown}
          onMenu={onMenu}
          row={(index, props) => {
            const field = rows.at(index);
            if (!field) return null;
            return (
              <FieldRow
                row={props}
                index={index}
                field={field}
                rootDepth={rootDepth}
                input={inputOf(index, field)}
                onChoose={() => take(() => reveal(field.path), false)}
                onToggle={() => take(() => setOpen(field.path, !field.open))}
                onActivate={() => (field.editable ? attempt(() => edit(field.path)) : take(() => activate(field)))}
              />
            );
          }}
        />
        {!settings.value.hidesBytes && (
          <HexDump
            address={address}
            size={resource.size}
            data={chosen && selected?.data}
            record={chosen && selected?.record}
            onPick={(offset) => take(() => engine.treeRevealByte({ address, offset }))}
          />
        )}
      </div>
      <FieldBar
        address={address}
        field={selected}
        changes={actionsOn(selected)}
        onEdit={() => withSelected(({ path }) => edit(path))}
        onRoot={selected && selected.path !== root && selected.children > 0 ? () => makeRoot(selected.path) : undefined}
      />
    </>
  );
}
