// The dialogs that save load on first use.
import type { Address, Selection } from "../../wasm/types.ts";

export async function openSaveDialog() {
  await (await import("./SaveDialog.tsx")).showSaveDialog();
}

export async function openPackDialog(archive: Address) {
  await (await import("./PackDialog.tsx")).showPackDialog(archive);
}

export async function openNewArchiveDialog(from?: Selection) {
  await (await import("./PackDialog.tsx")).showNewArchiveDialog(from);
}
