// The saves of a folder, as the load screen knows them.
import { useState } from "preact/hooks";
import type { SlotTile } from "../../wasm/types.ts";
import { Icon } from "../components/Icon.tsx";
import { counted, pathOf } from "../format.ts";
import { openResource } from "../state/place.ts";
import { Thumbnail } from "../views/image/Thumbnails.tsx";
import "./gallery.css";

const byText = new Intl.Collator(undefined, { numeric: true }).compare;

const ORDERS: Record<string, (a: SlotTile, b: SlotTile) => number> = {
  "Time played": (a, b) => b.seconds - a.seconds,
  Name: (a, b) => byText(a.title, b.title),
  Character: (a, b) => byText(a.hero, b.hero) || b.seconds - a.seconds,
  Class: (a, b) => byText(a.heroClass, b.heroClass) || b.seconds - a.seconds,
  Level: (a, b) => b.level - a.level || b.seconds - a.seconds,
  Place: (a, b) => byText(a.place, b.place),
  Folder: (a, b) => byText(a.location, b.location),
};

function Tile({ slot }: { slot: SlotTile }) {
  const { address, screenshot, title, hero, heroClass, level, place, played, folder, fault } = slot;
  return (
    <li>
      <button type="button" title={pathOf(slot)} onClick={() => openResource(address)}>
        {screenshot ? (
          <Thumbnail address={screenshot} side={256} />
        ) : (
          <span class="thumbnail">
            <Icon name="picture" />
          </span>
        )}
        <b>
          <bdi>{title}</bdi>
        </b>
        <bdi>{fault ?? `${hero}, level ${level} ${heroClass}`}</bdi>
        <bdi class="hint">{[place, played, folder].filter(Boolean).join(" · ")}</bdi>
      </button>
    </li>
  );
}

export function Gallery({ slots }: { slots: SlotTile[] }) {
  const [order, setOrder] = useState("Time played");
  const [isReversed, setReversed] = useState(false);
  const sorted = slots.toSorted(ORDERS[order]);
  return (
    <div class="page gallery">
      <div class="actions">
        <h2>{counted(slots.length, "save")}</h2>
        <span class="spring" />
        <label>
          Sort by{" "}
          <select value={order} onChange={({ currentTarget }) => setOrder(currentTarget.value)}>
            {Object.keys(ORDERS).map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
        <label>
          <input type="checkbox" checked={isReversed} onChange={() => setReversed(!isReversed)} /> Reversed
        </label>
      </div>
      <ul aria-label="Saves">
        {(isReversed ? sorted.reverse() : sorted).map((slot) => (
          <Tile key={slot.address} slot={slot} />
        ))}
      </ul>
    </div>
  );
}
