import type { Address, Scope } from "../../wasm/types.ts";

export function isAddress(scope: Scope): boolean {
  return /^\d/.test(scope);
}

/** The archive that holds an entry; "" for a file. */
export function archiveOf(address: Address): Address {
  return address.replace(/\/?\d+$/, "");
}

export function fileIdOf(address: Address): number {
  return Number.parseInt(address, 10);
}
