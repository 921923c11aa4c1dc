import type { TableCell, TableColumn } from "../../../wasm/types.ts";
import { DetailBar } from "../../components/DetailBar.tsx";
import { Icon } from "../../components/Icon.tsx";
import { CellText } from "./Grid.tsx";

interface Props {
  column: TableColumn | undefined;
  cell: TableCell | undefined;
  /** Absent if the cell cannot be edited. */
  onEdit: (() => void) | undefined;
}

/** The selected cell in full, and what its column is for. */
export function CellBar({ column, cell, onEdit }: Props) {
  const lacksText = column?.talkIds && Number(cell?.value) > 0 && cell?.talk === undefined;
  const editButton = onEdit && (
    <button type="button" onClick={onEdit}>
      <Icon name="edit" />
      Edit
    </button>
  );
  return (
    <DetailBar label="Selected cell" action={editButton}>
      {column ? (
        <>
          <p>
            <b>{column.name}</b>
            <span class="badge">{column.talkIds ? "string id" : column.type}</span>
            <span class="hint">{column.help}</span>
          </p>
          <p>
            {cell &&
              (cell.value === undefined && !cell.note ? <span class="hint">empty</span> : <CellText cell={cell} />)}
            {lacksText && <span class="hint">No open talk table has this string.</span>}
          </p>
        </>
      ) : (
        <p class="hint">
          Select a cell to see all of it, and what its column is for. Drag to select a range, and copy it with Ctrl+C.
        </p>
      )}
    </DetailBar>
  );
}
