// Worksheets to GDA: a preview of each, with its types and what is wrong with its cells.
import { useState } from "preact/hooks";
import type { Address, SheetName, SheetPreview, SheetType } from "../../wasm/types.ts";
import { Dialog, Form, FormButtons } from "../components/Dialog.tsx";
import { useAnswer } from "../components/hooks.ts";
import { Diagnostics, Fault } from "../components/Messages.tsx";
import { Tabs } from "../components/Tabs.tsx";
import { counted, grouped } from "../format.ts";
import { showDialog } from "../state/dialogs.ts";
import { engine } from "../state/engine.ts";
import { saveMade } from "../transfer/made.ts";
import "./making.css";

const TYPES: SheetType[] = ["int", "float", "string", "resource", "bool", "comment"];

function Preview({ preview, onTypes }: { preview: SheetPreview; onTypes(types: SheetType[]): void }) {
  const { columns, rows, faults, faultCount } = preview;
  const guesses = columns.map(({ guess }) => guess);
  const cellOf = (row: string[], column: number) =>
    guesses[column] === "comment" ? "" : row[guesses.slice(0, column).filter((type) => type !== "comment").length];
  if (columns.some(({ type }) => type === undefined)) {
    return (
      <>
        <p class="message note">
          The sheet does not give the type of every column, and no open table does. Those below are guessed from the
          cells.
        </p>
        <Columns columns={preview.columns} onTypes={onTypes} />
        <button type="button" onClick={() => onTypes(guesses)}>
          These types are right
        </button>
      </>
    );
  }
  const more =
    faultCount > faults.length ? [{ cell: "", message: `and ${grouped(faultCount - faults.length)} more` }] : [];
  return (
    <>
      <Diagnostics
        items={[...faults, ...more].map(({ cell, message }) => ({
          severity: "error",
          message: cell ? `Cell ${cell}: ${message}` : message,
        }))}
      />
      <Columns
        columns={columns}
        onTypes={onTypes}
        rows={rows.map((row) => columns.map((_, column) => cellOf(row, column) ?? ""))}
      />
      <p class="hint">
        {counted(preview.rowCount, "row")}, in the order of their ids
        {preview.rowCount > rows.length && `. These are the first ${rows.length}`}.
      </p>
    </>
  );
}

interface ColumnsProps {
  columns: SheetPreview["columns"];
  rows?: string[][];
  onTypes(types: SheetType[]): void;
}

function Columns({ columns, rows = [], onTypes }: ColumnsProps) {
  const choose = (column: number, type: string) =>
    onTypes(columns.map(({ guess }, index) => (index === column ? (type as SheetType) : guess)));
  return (
    <div class="sheet-preview">
      <table>
        <thead>
          <tr>
            {columns.map(({ name, guess }, column) => (
              <th key={column}>
                <bdi>{name}</bdi>
                <select
                  aria-label={`Type of ${name}`}
                  value={guess}
                  onChange={(event) => choose(column, event.currentTarget.value)}
                >
                  {TYPES.map((type) => (
                    <option key={type}>{type}</option>
                  ))}
                </select>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, index) => (
            <tr key={index}>
              {row.map((cell, column) => (
                <td key={column}>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

function SheetDialog({ address, sheets, close }: { address: Address; sheets: SheetName[]; close(): void }) {
  const tables = sheets.filter(({ makesTable }) => makesTable).map(({ name }) => name);
  const [sheet, setSheet] = useState(tables[0] ?? sheets[0]?.name ?? "");
  const [types, setTypes] = useState(new Map<string, SheetType[]>());
  const [savesAll, setSavesAll] = useState(tables.length > 1);
  const request = (name: string) => ({ address, sheet: name, types: types.get(name) });
  const { value: preview, error } = useAnswer(() => engine.previewSheet(request(sheet)), [sheet, types]);
  const save = async () => {
    // None is saved unless all can be.
    const made = await Promise.all(
      (savesAll ? tables : [sheet]).map((name) => engine.importFile({ ...request(name), to: "gda" })),
    );
    for (const file of made) await saveMade(file);
    close();
  };
  return (
    <Dialog title="Make GDA tables" class="widest" close={close}>
      <Form
        onSubmit={save}
        buttons={<FormButtons submit={savesAll ? `Save ${tables.length} tables` : `Save ${sheet}.gda`} close={close} />}
      >
        {sheets.length > 1 && (
          <Tabs
            label="Worksheets"
            panel="sheet"
            tabs={sheets.map(({ name }) => ({ key: name, label: name }))}
            chosen={sheet}
            onChoose={setSheet}
          />
        )}
        <div id="sheet" class="sheet">
          {error !== undefined && <Fault error={error} />}
          {preview && <Preview preview={preview} onTypes={(chosen) => setTypes(new Map(types).set(sheet, chosen))} />}
        </div>
        {tables.length > 1 && (
          <label class="switch">
            <input type="checkbox" checked={savesAll} onChange={() => setSavesAll(!savesAll)} /> Every worksheet whose
            name does not begin with _
          </label>
        )}
      </Form>
    </Dialog>
  );
}

export async function showSheetDialog(address: Address) {
  const sheets = await engine.worksheets({ address });
  await showDialog((close) => <SheetDialog address={address} sheets={sheets} close={close} />);
}
