import { useRef, useState } from "preact/hooks";
import type { Address, ByteRange } from "../../../wasm/types.ts";
import { usePagedRows, useSize } from "../../components/hooks.ts";
import { Fault } from "../../components/Messages.tsx";
import { VirtualList } from "../../components/VirtualList.tsx";
import { hex } from "../../format.ts";
import { engine } from "../../state/engine.ts";

/** The width in pixels that sixteen bytes a row need. */
const WIDE = 560;

export interface Lit {
  data?: ByteRange | undefined;
  record?: ByteRange | undefined;
}

interface Props extends Lit {
  address: Address;
  size: number;
  /** A byte to go to. */
  target?: number | undefined;
  onPick(offset: number): void;
}

function contains(range: ByteRange | undefined, offset: number): boolean {
  return range !== undefined && offset >= range.offset && offset < range.offset + range.size;
}

function lightOf({ data, record }: Lit, offset: number, byte: number): string {
  if (contains(data, offset)) return "lit";
  if (contains(record, offset)) return "lit-record";
  return byte === 0 ? "zero" : "";
}

/** The dump, with a field's value and its record lit. */
export function HexDump({ address, size, data, record, target, onPick }: Props) {
  const frame = useRef<HTMLDivElement>(null);
  const width = useSize(frame).width >= WIDE ? 16 : 8;
  const count = Math.ceil(size / width);
  const rows = usePagedRows(
    async (start, wanted) => {
      const { bytes } = await engine.readBytes({ address, offset: start * width, count: wanted * width });
      return {
        count,
        rows: Array.from({ length: Math.ceil(bytes.length / width) }, (_, row) =>
          bytes.subarray(row * width, (row + 1) * width),
        ),
      };
    },
    [address, width],
  );
  // A picked byte stays the cursor for as long as it belongs to what is lit.
  const [picked, setPicked] = useState<{ offset: number; litThen: string }>();
  const lit = JSON.stringify([data, record, target]);
  const holds =
    picked &&
    (picked.litThen === lit ||
      (target === undefined && [data, record].some((range) => contains(range, picked.offset))));
  const cursor = holds ? picked.offset : (target ?? data?.offset ?? record?.offset);
  const pick = (offset: number) => {
    if (!(offset >= 0 && offset < size)) return;
    setPicked({ offset, litThen: lit });
    onPick(offset);
  };

  const cells = (start: number, bytes: Uint8Array, text: (byte: number) => string) =>
    Array.from(bytes, (byte, index) => {
      const offset = start + index;
      const light = lightOf({ data, record }, offset, byte);
      return (
        <span
          key={index}
          data-offset={offset}
          class={offset === cursor && (holds || target !== undefined) ? `${light} cursor` : light}
        >
          {text(byte)}
        </span>
      );
    });

  return (
    <div
      ref={frame}
      class="hex"
      style={{ "--bytes": width }}
      onPointerUp={({ target: cell }) => pick(Number((cell as HTMLElement).dataset.offset))}
    >
      {rows.error !== undefined && <Fault error={rows.error} />}
      <VirtualList
        role="grid"
        label="Bytes"
        count={count}
        rowHeight={20}
        onRange={rows.want}
        active={cursor === undefined ? undefined : Math.floor(cursor / width)}
        onMove={(row) => pick(Math.min(size - 1, row * width + ((cursor ?? 0) % width)))}
        onKeyDown={(event) => {
          if (event.altKey || (event.key !== "ArrowLeft" && event.key !== "ArrowRight")) return;
          event.preventDefault();
          pick((cursor ?? 0) + (event.key === "ArrowLeft" ? -1 : 1));
        }}
        row={(index, props) => {
          const bytes = rows.at(index) ?? new Uint8Array();
          return (
            <div {...props} role="row" aria-rowindex={index + 1}>
              <span role="rowheader">{hex(index * width, Math.max(4, hex(size).length))}</span>
              <span role="gridcell" class="hex-digits">
                {cells(index * width, bytes, (byte) => hex(byte, 2))}
              </span>
              <span role="gridcell" class="hex-letters">
                {cells(index * width, bytes, (byte) => (byte >= 32 && byte < 127 ? String.fromCharCode(byte) : "."))}
              </span>
            </div>
          );
        }}
      />
    </div>
  );
}
