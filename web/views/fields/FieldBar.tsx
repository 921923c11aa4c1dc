import type { Address } from "../../../wasm/types.ts";
import { DetailBar } from "../../components/DetailBar.tsx";
import { useAnswer } from "../../components/hooks.ts";
import { Icon } from "../../components/Icon.tsx";
import { Menu } from "../../components/Menu.tsx";
import { editField } from "../../editing/EditDialog.tsx";
import { engine } from "../../state/engine.ts";
import { attempt } from "../../state/notices.ts";
import { copyItems, copyText } from "../../transfer/outgoing.ts";

const SHOWN = 2000;

/** The selected field in full, and what can be done with it. An empty path is the whole tree. */
export function FieldBar({ address, path }: { address: Address; path: string }) {
  const field = useAnswer(() => engine.field({ address, path }), [path]).value;
  const value = field?.value;
  const actions = (
    <>
      {field?.editable && (
        <button type="button" onClick={() => attempt(() => editField(address, path))}>
          <Icon name="edit" />
          Edit
        </button>
      )}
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
