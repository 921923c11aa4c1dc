import type { Address } from "../../wasm/types.ts";
import { Dialog, Form, FormButtons } from "../components/Dialog.tsx";
import { showDialog } from "../state/dialogs.ts";
import { engine } from "../state/engine.ts";
import { copyText } from "../transfer/outgoing.ts";

/** "This file reads wrong". The user sees all of it before it is copied. */
export async function showFaultReport(address: Address) {
  const browser = /(Firefox|Edg|Chrome|Version)\/\d+/.exec(navigator.userAgent)?.[0].replace("Version", "Safari");
  const report = [
    `Erfscope ${ERFSCOPE_VERSION}, in ${browser ?? "an unknown browser"}`,
    await engine.faultReport({ address }),
    "What I expected, and what I see instead:\n",
  ].join("\n");
  await showDialog((close) => {
    const copy = async (answers: FormData) => {
      await copyText(String(answers.get("report")), "Report");
      close();
    };
    return (
      <Dialog title="This file reads wrong" class="wide" close={close}>
        <Form onSubmit={copy} buttons={<FormButtons submit="Copy the report" close={close} />}>
          <p>
            Post this where you got Erfscope, or on its tracker. It has formats, sizes and faults, and nothing of the
            file’s content, name or folder. Erfscope sends nothing itself.
          </p>
          <textarea name="report" aria-label="The report" rows={14} spellcheck={false} defaultValue={report} />
        </Form>
      </Dialog>
    );
  });
}
