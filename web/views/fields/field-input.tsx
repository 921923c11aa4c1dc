import { useState } from "preact/hooks";
import type { Address, TreeRow, WholeField } from "../../../wasm/types.ts";
import type { PagedRows } from "../../components/hooks.ts";
import { InlineInput, type Leaving } from "../../editing/InlineInput.tsx";
import { setField } from "../../state/edits.ts";
import { engine } from "../../state/engine.ts";
import { attempt } from "../../state/notices.ts";

/** Edits one field at a time in its row. Tab goes on to the next that has a value. */
export function useFieldInput(address: Address, rows: PagedRows<TreeRow, unknown>, choose: (path: string) => void) {
  const [edited, setEdited] = useState<WholeField>();
  const edit = async (path: string) => {
    const field = await engine.field({ address, path });
    if (field.editable) setEdited(field);
  };
  const editNext = async (row: number, how: Leaving) => {
    const step = how === "next" ? 1 : -1;
    for (let next = row + step; (how === "next" || how === "previous") && rows.at(next); next += step) {
      const field = rows.at(next);
      if (!field?.editable) continue;
      choose(field.path);
      return edit(field.path);
    }
  };
  const inputFor = (row: number, { path, value = "", choices }: WholeField) => (
    <InlineInput
      old={value}
      picks={choices ? { address, choices } : undefined}
      check={(text) => engine.checkValue({ address, path, text })}
      commit={(text) => setField(address, path, text)}
      onDone={(how) => {
        setEdited((field) => (field?.path === path ? undefined : field));
        attempt(() => editNext(row, how));
      }}
    />
  );

  return { edit, inputOf: (row: number, { path }: TreeRow) => edited?.path === path && inputFor(row, edited) };
}
