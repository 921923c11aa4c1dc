import type { Address, WholeField } from "../../../wasm/types.ts";
import { DetailBar } from "../../components/DetailBar.tsx";
import { Icon } from "../../components/Icon.tsx";
import { Menu, type MenuItems } from "../../components/Menu.tsx";
import { engine } from "../../state/engine.ts";
import { notify } from "../../state/notices.ts";
import { openWhereabouts } from "../../state/place.ts";
import { copyItems, copyText } from "../../transfer/outgoing.ts";
import type { FieldAction } from "./field-actions.ts";

const SHOWN = 2000;

interface Props {
  address: Address;
  /** The root stands for the whole tree. */
  field: WholeField | undefined;
  changes: FieldAction[];
  onEdit(): void;
  /** Absent if it cannot be made the root. */
  onRoot: (() => void) | undefined;
}

/** A talk string without a text of its own stands for its line in the talk table, or else for its id. */
function textOf({ value, talk, talkId }: WholeField): string | undefined {
  return value || (talk ?? talkId?.toString() ?? value);
}

/** Its value, or all that is below it for pasting. An empty one leaves the clipboard as it is. */
export function copyField(address: Address, field: WholeField) {
  const text = textOf(field);
  if (text) return copyText(text, "Value");
  if (field.children === 0 || field.kind === "talk")
    return notify({ kind: "done", text: "It is empty, so nothing was copied." });
  return copyText(engine.fieldJson({ address, path: field.path }), "Field");
}

export function copyItemsOf(address: Address, field: WholeField): MenuItems {
  const { path } = field;
  return [
    textOf(field) !== undefined && { label: "Copy value", apart: true, run: () => copyField(address, field) },
    path !== "" && { label: "Copy path", run: () => copyText(path, "Path") },
    ...copyItems(path === "" ? "All fields" : "Field", (markup) => engine.fieldSnippet({ address, path, markup })),
  ];
}

/** The selected field in full, and what can be done with it. */
export function FieldBar({ address, field, changes, onEdit, onRoot }: Props) {
  const value = field?.value;
  const rowPlace = field?.rowPlace;
  const actions = (
    <>
      {field?.editable && (
        <button type="button" onClick={onEdit}>
          <Icon name="edit" />
          Edit
        </button>
      )}
      {rowPlace && (
        <button type="button" onClick={() => openWhereabouts(rowPlace)}>
          <Icon name="link" />
          Go there
        </button>
      )}
      {onRoot && (
        <button type="button" onClick={onRoot}>
          Show only this
        </button>
      )}
      {changes.length > 0 && <Menu label="Change" items={changes} />}
      <Menu label="Copy" icon="copy" items={field ? copyItemsOf(address, field) : []} />
    </>
  );
  return (
    <DetailBar label="Selected field" action={actions}>
      <p class="hint">
        {field?.path ? `${field.label} · ${field.type}` : "Choose a field to see all of it. Right-click it for more."}
      </p>
      {value !== undefined && <p>{value.length > SHOWN ? `${value.slice(0, SHOWN)}…` : value}</p>}
      {field?.talk !== undefined && <q class="talk">{field.talk}</q>}
    </DetailBar>
  );
}
