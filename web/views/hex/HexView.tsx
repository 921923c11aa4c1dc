import { useState } from "preact/hooks";
import { useAnswer } from "../../components/hooks.ts";
import { Empty } from "../../components/Messages.tsx";
import { grouped, hex } from "../../format.ts";
import { engine } from "../../state/engine.ts";
import { attempt } from "../../state/notices.ts";
import { go, place, selectField } from "../../state/place.ts";
import type { ViewProps } from "../view.ts";
import { HexDump } from "./HexDump.tsx";

export function HexView({ resource: { address, size, views } }: ViewProps) {
  const path = views.includes("fields") ? place.value.field : undefined;
  const field = useAnswer(async () => (path ? engine.field({ address, path }) : undefined), [path]).value;
  const [offset, setOffset] = useState<number>();
  if (size === 0) return <Empty>It is empty: there are no bytes to show.</Empty>;
  const pick = (picked: number) => {
    setOffset(picked);
    if (views.includes("fields"))
      attempt(async () => selectField((await engine.treeRevealByte({ address, offset: picked }))?.path));
  };
  const jump = (typed: string) => {
    const wanted = Number(`0x${typed.trim().replace(/^0x/i, "")}`);
    if (wanted < size) pick(wanted);
  };
  return (
    <>
      <div class="toolbar">
        <input
          type="search"
          class="short"
          aria-label="Go to offset, in hex"
          placeholder="Go to offset (hex)"
          onInput={(event) => jump(event.currentTarget.value)}
        />
        {offset !== undefined && (
          <span class="hint">
            Byte 0x{hex(offset)} ({grouped(offset)})
          </span>
        )}
        {field && (
          <button type="button" class="link" onClick={() => go({ view: "fields" })}>
            {field.namedPath}
          </button>
        )}
      </div>
      <HexDump address={address} size={size} data={field?.data} record={field?.record} target={offset} onPick={pick} />
    </>
  );
}
