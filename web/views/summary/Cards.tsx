import type { Address, CardDeck, SummaryCard, SummaryItem } from "../../../wasm/types.ts";
import { openResource } from "../../state/place.ts";
import { Picture } from "../image/Picture.tsx";
import "./summary.css";

function Item({ item: { label, text, note, path }, address }: { item: SummaryItem; address: Address | undefined }) {
  return (
    <div>
      <dt>
        <bdi>{label}</bdi>
      </dt>
      <dd>
        {path && address ? (
          <button
            type="button"
            class="link"
            title="Show this field"
            onClick={() => openResource(address, { view: "fields", field: path })}
          >
            {text}
          </button>
        ) : (
          <bdi>{text}</bdi>
        )}{" "}
        {note && <span class="hint">({note})</span>}
      </dd>
    </div>
  );
}

function CardView({
  card,
  addressOf,
}: {
  card: SummaryCard;
  addressOf(name: string | undefined): Address | undefined;
}) {
  const picture = card.picture && addressOf(card.picture);
  return (
    <article class="card">
      <header>
        <div>
          <h3>
            <bdi>{card.title}</bdi>
          </h3>
          {card.description && <p class="hint">{card.description}</p>}
        </div>
        {picture && <Picture address={picture} label="Screenshot" />}
      </header>
      {card.sections.map(({ title, items }) => (
        <section key={title}>
          {title && <h4>{title}</h4>}
          <dl>
            {items.map((item, index) => (
              <Item key={index} item={item} address={addressOf(item.resource)} />
            ))}
          </dl>
        </section>
      ))}
    </article>
  );
}

/** `home` is where the fields of items that name no resource are. */
export function Cards({ summary: { cards, neighbours }, home }: { summary: CardDeck; home?: Address }) {
  const addressOf = (name: string | undefined) =>
    name ? neighbours.find((neighbour) => neighbour.name === name)?.address : home;
  return (
    <>
      {cards.map((card, index) => (
        <CardView key={index} card={card} addressOf={addressOf} />
      ))}
    </>
  );
}
