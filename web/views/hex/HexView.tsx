import { useState } from "preact/hooks";
import { useAnswer } from "../../components/hooks.ts";
import { Empty } from "../../components/Messages.tsx";
import { useKept, useSeat } from "../../components/seat.ts";
import { grouped, hex } from "../../format.ts";
import { engine } from "../../state/engine.ts";
import { attempt } from "../../state/notices.ts";
import type { ViewProps } from "../view.ts";
import { HexDump } from "./HexDump.tsx";

export function HexView({ resource: { address, size, views } }: ViewProps) {
  const seat = useSeat();
  const [refusal, setRefusal] = useState("");
  const path = views.includes("fields") ? seat.spot().field : undefined;
  const field = useAnswer(async () => (path ? engine.field({ address, path }) : undefined), [path]).value;
  const [offset, setOffset] = useKept<number | undefined>("offset", undefined);
  if (size === 0) return <Empty>It is empty: there are no bytes to show.</Empty>;
  const pick = (picked: number) => {
    setOffset(picked);
    setRefusal("");
    if (views.includes("fields"))
      attempt(async () =>
        seat.go({ field: (await engine.treeRevealByte({ address, offset: picked }))?.path }, "replace"),
      );
  };
  const jump = (typed: string) => {
    const digits = typed.trim().replace(/^0x/i, "");
    if (digits === "") return setRefusal("");
    if (!/^[\da-f]+$/i.test(digits)) return setRefusal("Type an offset in hex: the digits 0 to 9 and A to F.");
    const wanted = Number.parseInt(digits, 16);
    wanted < size ? pick(wanted) : setRefusal(`The last byte is at 0x${hex(size - 1)}.`);
  };
  return (
    <>
      <div class="toolbar">
        <input
          type="search"
          class="short"
          aria-label="Go to offset, in hex"
          aria-invalid={refusal !== ""}
          placeholder="Go to offset (hex)"
          onInput={(event) => jump(event.currentTarget.value)}
        />
        {refusal && (
          <span class="fault" role="alert">
            {refusal}
          </span>
        )}
        {!refusal && offset !== undefined && (
          <span class="hint">
            Byte 0x{hex(offset)} ({grouped(offset)})
          </span>
        )}
        {field && (
          <button type="button" class="link" onClick={() => seat.go({ view: "fields" })}>
            {field.namedPath}
          </button>
        )}
      </div>
      <HexDump address={address} size={size} data={field?.data} record={field?.record} target={offset} onPick={pick} />
    </>
  );
}
