import type { Address } from "../../wasm/types.ts";
import { addFiles, fileAt } from "./files.ts";
import { openScope } from "./place.ts";

export const SAMPLE_NAME = "lantern_of_ashmere.dazip";
/** The same as in sample/sample.h. */
export const SAMPLE_PASSWORD = "20091103";

let sample: File | undefined;

export function isInSample(address: Address): boolean {
  return sample !== undefined && fileAt(address) === sample;
}

export async function openSample() {
  await addFiles(async (signal) => {
    const response = await fetch(SAMPLE_NAME, { signal });
    if (!response.ok) throw new Error(`The sample could not be loaded (HTTP ${response.status})`);
    sample = new File([await response.blob()], SAMPLE_NAME);
    return [{ path: SAMPLE_NAME, file: sample }];
  });
  openScope("");
}
