import { signal } from "@preact/signals";
import { useState } from "preact/hooks";
import type { TableColumn } from "../../../wasm/types.ts";
import { Dialog, Form, FormButtons } from "../../components/Dialog.tsx";
import { hex } from "../../format.ts";
import { showDialog } from "../../state/dialogs.ts";
import { engine } from "../../state/engine.ts";
import { notify } from "../../state/notices.ts";

/** The names that have turned out right. They apply to every table, for as long as the tab is open. */
export const foundNames = signal<string[]>([]);

function TryName({ columns, close }: { columns: TableColumn[]; close(): void }) {
  const [typed, setTyped] = useState("");
  const submit = async () => {
    const names = typed
      .split(/[\t,;]/)
      .flatMap((part) => [part.trim(), ...part.split(/\s+/)])
      .filter(Boolean);
    const tried = await Promise.all(
      [...new Set(names)].map(async (name) => ({ name, hash: await engine.columnHash({ name }) })),
    );
    const right = tried
      .filter(({ hash }) => columns.some((column) => column.unnamed && column.hash === hash))
      .map(({ name }) => name);
    const [first] = tried;
    if (right.length === 0) {
      throw new Error(
        first && tried.length === 1
          ? `No match: the hash of “${first.name}” is 0x${hex(first.hash, 8)}`
          : "None of those names matches",
      );
    }
    foundNames.value = [...foundNames.value, ...right];
    notify({ kind: "done", text: `${right.join(", ")} ${right.length === 1 ? "matches" : "match"}.` });
    close();
  };
  return (
    <Dialog title="Try a column name" close={close}>
      <Form onSubmit={submit} buttons={<FormButtons submit="Try" close={close} />}>
        <p>
          A GDA keeps only a hash of each column’s name. Type a guess, or paste the header row of the spreadsheet.
          Letter case does not matter.
        </p>
        <label>
          Name
          <input
            data-focus
            required
            spellcheck={false}
            value={typed}
            onInput={(event) => setTyped(event.currentTarget.value)}
          />
        </label>
      </Form>
    </Dialog>
  );
}

export function tryColumnName(columns: TableColumn[]) {
  return showDialog((close) => <TryName columns={columns} close={close} />);
}
