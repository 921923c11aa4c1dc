import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { ErfscopeError, messageOf } from "../../../wasm/error.ts";
import type { Address, Bitmap, ListQuery } from "../../../wasm/types.ts";
import { usePagedRows, useSize } from "../../components/hooks.ts";
import { Icon } from "../../components/Icon.tsx";
import { Empty } from "../../components/Messages.tsx";
import { type RowProps, VirtualList } from "../../components/VirtualList.tsx";
import { fileNameOf } from "../../format.ts";
import { engine, revision } from "../../state/engine.ts";
import { attempt } from "../../state/notices.ts";
import { openResource, place } from "../../state/place.ts";
import { Pixels } from "./Pixels.tsx";

const DECODED_SIDE = 128;
const TILE = { width: 112, height: 128 };

let queue: Promise<unknown> = Promise.resolve();

/** One is decoded at a time, so that a tile which leaves the screen before its turn costs nothing. */
export function Thumbnail({ address, side = DECODED_SIDE }: { address: Address; side?: number }) {
  const element = useRef<HTMLSpanElement>(null);
  const [{ surface, error }, setAnswer] = useState<{ surface?: Bitmap; error?: unknown }>({});
  useLayoutEffect(() => {
    let isInSight = false;
    let isAsked = false;
    const decode = async () => {
      if (!isInSight || isAsked) return;
      isAsked = true;
      setAnswer(
        await engine.thumbnail({ address, side }).then(
          (decoded) => ({ surface: decoded }),
          (fault: unknown) => ({ error: fault }),
        ),
      );
    };
    const observer = new IntersectionObserver((changes) => {
      isInSight = changes.at(-1)?.isIntersecting ?? false;
      if (isInSight) queue = queue.then(decode);
    });
    observer.observe(element.current as HTMLElement);
    return () => {
      isInSight = false;
      observer.disconnect();
    };
  }, [address, revision.value]);
  const isLocked = error instanceof ErfscopeError && error.kind === "needs-password";
  return (
    <span ref={element} class="thumbnail" title={error ? messageOf(error) : undefined}>
      {surface && <Pixels surface={surface} />}
      {error !== undefined && <Icon name={isLocked ? "lock" : "error"} label={isLocked ? "locked" : "unreadable"} />}
    </span>
  );
}

/** The pictures of a listing, in place of its rows. */
export function Thumbnails({ query: { scope, filter = "" } }: { query: ListQuery }) {
  const pictures = usePagedRows((start, count) => engine.pictureRows({ scope, filter, start, count }), [scope, filter]);
  const frame = useRef<HTMLDivElement>(null);
  const across = Math.max(1, Math.floor((useSize(frame).width - 16) / TILE.width));
  const [[first, end], setSight] = useState([0, 0]);
  useLayoutEffect(() => pictures.want(first * across, end * across), [first, end, across]);
  const [active, setActive] = useState<number>();
  useLayoutEffect(() => setActive(undefined), [scope, filter]);

  const choose = (wanted: number, how: "push" | "replace") =>
    attempt(async () => {
      const index = Math.max(0, Math.min(pictures.count - 1, wanted));
      setActive(index);
      const picture =
        pictures.at(index) ?? (await engine.pictureRows({ scope, filter, start: index, count: 1 })).rows[0];
      if (picture) openResource(picture.address, {}, how);
    });
  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step === undefined || event.altKey) return;
    event.preventDefault();
    choose((active ?? -1) + step, "replace");
  };

  const drawTile = (index: number) => {
    const picture = pictures.at(index);
    if (!picture) return undefined;
    const { address, name } = picture;
    return (
      <span
        key={address}
        role="gridcell"
        aria-selected={address === place.value.address}
        title={name}
        onClick={() => choose(index, "push")}
      >
        <Thumbnail address={address} />
        <bdi>{fileNameOf(name)}</bdi>
      </span>
    );
  };
  const drawRow = (row: number, props: RowProps) =>
    pictures.at(row * across) && (
      <div {...props} role="row" aria-rowindex={row + 1}>
        {Array.from({ length: across }, (_, column) => drawTile(row * across + column))}
      </div>
    );
  return (
    <div ref={frame} class="thumbnails" style={{ "--columns": `repeat(${across}, minmax(0, 1fr))` }}>
      {pictures.latest?.count === 0 ? (
        <Empty>{filter ? "No texture’s name matches the filter." : "There are no DDS or TGA textures here."}</Empty>
      ) : (
        <VirtualList
          role="grid"
          label="Thumbnails"
          rowHeight={TILE.height}
          count={Math.ceil(pictures.count / across)}
          onRange={(from, to) => setSight([from, to])}
          resetKey={`${scope} ${filter}`}
          active={active === undefined ? undefined : Math.floor(active / across)}
          onMove={(row) => choose(row * across + ((active ?? 0) % across), "replace")}
          onKeyDown={onKeyDown}
          row={drawRow}
        />
      )}
    </div>
  );
}
