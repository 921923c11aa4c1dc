// The dialogs that save load on first use.
import type { Address } from "../../wasm/types.ts";

export async function openSaveDialog() {
  await (await import("./SaveDialog.tsx")).showSaveDialog();
}

export async function openPackDialog(base: Address) {
  await (await import("./PackDialog.tsx")).showPackDialog(base);
}
