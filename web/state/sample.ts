import type { Address } from "../../wasm/types.ts";
import { openFileAt, shownFiles } from "./files.ts";
import { addFiles } from "./opening.ts";
import { openScope } from "./place.ts";

export const SAMPLE_NAME = "lantern_of_ashmere.dazip";
/** The same as in sample/sample.h. */
export const SAMPLE_PASSWORD = "20091103";

let sample: File | undefined;
let opening: Promise<void> | undefined;

export function isInSample(address: Address): boolean {
  return sample !== undefined && openFileAt(address)?.file === sample;
}

async function* fetchSample(signal: AbortSignal) {
  const response = await fetch(SAMPLE_NAME, { signal });
  if (!response.ok) throw new Error(`The sample could not be loaded (HTTP ${response.status})`);
  sample = new File([await response.blob()], SAMPLE_NAME);
  yield { path: SAMPLE_NAME, file: sample };
}

export async function openSample() {
  if (!shownFiles().some(({ file }) => file === sample)) {
    opening ??= addFiles({ files: fetchSample }).finally(() => {
      opening = undefined;
    });
  }
  await opening;
  openScope("");
}
