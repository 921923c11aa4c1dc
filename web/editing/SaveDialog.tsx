import { Dialog } from "../components/Dialog.tsx";
import { showDialog } from "../state/dialogs.ts";
import { ChangesPanel } from "./ChangesPanel.tsx";

export function showSaveDialog() {
  return showDialog((close) => (
    <Dialog title="Save changes" class="wide" close={close}>
      <ChangesPanel onLeave={() => close()} />
    </Dialog>
  ));
}
