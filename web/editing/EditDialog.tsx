import { useLayoutEffect, useRef } from "preact/hooks";
import type { Address, WholeField } from "../../wasm/types.ts";
import { Dialog, Form, FormButtons } from "../components/Dialog.tsx";
import { showDialog } from "../state/dialogs.ts";
import { setField } from "../state/edits.ts";
import { engine } from "../state/engine.ts";

interface Props {
  address: Address;
  field: WholeField;
  close(): void;
}

function EditDialog({ address, field, close }: Props) {
  const input = useRef<HTMLTextAreaElement>(null);
  const old = field.value ?? "";
  const isText = field.kind === "talk" || field.type === "string";
  useLayoutEffect(() => input.current?.select(), []);
  const submit = async () => {
    // A text area knows only one kind of line end.
    const typed = input.current?.value ?? "";
    if (typed !== old.replace(/\r\n?/g, "\n")) {
      await setField(address, field.path, old.includes("\r\n") ? typed.replaceAll("\n", "\r\n") : typed);
    }
    close();
  };
  const submitOnEnter = (event: KeyboardEvent) => {
    if (event.key !== "Enter" || event.isComposing || (isText && event.shiftKey)) return;
    event.preventDefault();
    input.current?.form?.requestSubmit();
  };
  return (
    <Dialog title={`Edit ${field.label}`} close={close}>
      <Form onSubmit={submit} buttons={<FormButtons submit="Apply" close={close} />}>
        <label>
          New value ({field.type})
          <textarea
            ref={input}
            data-focus
            rows={isText ? 4 : 1}
            spellcheck={false}
            defaultValue={old}
            onKeyDown={submitOnEnter}
          />
        </label>
        <p class="hint">
          {isText && "Shift+Enter begins a new line. "}
          {field.talkId !== undefined && `Inline text hides string ${field.talkId} of the talk table. `}
          Your file is not changed: you save a copy.
        </p>
      </Form>
    </Dialog>
  );
}

/** Asks for a field's new value. */
export async function editField(address: Address, path: string) {
  const field = await engine.field({ address, path });
  if (!field.editable) throw new Error(`${field.namedPath} cannot be edited`);
  await showDialog((close) => <EditDialog address={address} field={field} close={close} />);
}
