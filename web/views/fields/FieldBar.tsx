import type { Address, WholeField } from "../../../wasm/types.ts";
import { DetailBar } from "../../components/DetailBar.tsx";
import { Icon } from "../../components/Icon.tsx";
import { Menu } from "../../components/Menu.tsx";
import { engine } from "../../state/engine.ts";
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
}

/** The selected field in full, and what can be done with it. */
export function FieldBar({ address, field, changes, onEdit }: Props) {
  const path = field?.path ?? "";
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
      {changes.length > 0 && <Menu label="Change" items={changes} />}
      <Menu
        label="Copy"
        icon="copy"
        items={[
          value !== undefined && { label: "Copy value", run: () => copyText(value, "Value") },
          path !== "" && { label: "Copy path", run: () => copyText(path, "Path") },
          ...copyItems(path === "" ? "All fields" : "Field", (markup) =>
            engine.fieldSnippet({ address, path, markup }),
          ),
        ]}
      />
    </>
  );
  return (
    <DetailBar label="Selected field" action={actions}>
      <p class="hint">{field?.namedPath || "Choose a field to light its bytes, or a byte to find its field."}</p>
      {value !== undefined && <p>{value.length > SHOWN ? `${value.slice(0, SHOWN)}…` : value}</p>}
      {field?.talk !== undefined && <q class="talk">{field.talk}</q>}
    </DetailBar>
  );
}
