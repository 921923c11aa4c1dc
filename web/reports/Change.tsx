import type { ComponentChildren } from "preact";
import type { Found } from "../../wasm/types.ts";
import "./reports.css";

/** A change as two lines: where it is, and what it was and is. */
export function changeLines({
  kind,
  label,
  before,
  text,
}: Pick<Found, "label" | "before" | "text"> & { kind: string }): [ComponentChildren, ComponentChildren] {
  return [
    <>
      <span class={`badge ${kind}-badge`}>{kind}</span> {label}
    </>,
    <>
      {kind !== "added" && before !== "" && <del>{before}</del>}
      {kind === "changed" && " → "}
      {kind !== "removed" && <ins>{text}</ins>}
    </>,
  ];
}
