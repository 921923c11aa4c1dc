import type { Address } from "../../wasm/types.ts";

export async function reportFault(address: Address) {
  await (await import("./FaultReport.tsx")).showFaultReport(address);
}
