import { useState } from "preact/hooks";
import type { Address, CardLine, CardSection, Offer } from "../../../wasm/types.ts";
import { IconButton } from "../../components/Icon.tsx";
import { attempt } from "../../state/notices.ts";
import { openResource, openWhereabouts } from "../../state/place.ts";
import { OfferButton, take } from "./OfferButton.tsx";

function Offers({ address, offers, of }: { address: Address; offers: Offer[]; of?: string }) {
  return (
    <>
      {offers.map((offer) => (
        <OfferButton
          key={offer.label}
          address={address}
          offer={offer}
          label={of && `${offer.label} ${of}`}
          class={of && "link"}
        >
          {offer.label}
          {offer.asking !== "nothing" && "…"}
        </OfferButton>
      ))}
    </>
  );
}

function LineValue({ address, line: { label, text, change, isOn } }: { address: Address; line: CardLine }) {
  const words = text ? <bdi>{text}</bdi> : <span class="hint">none</span>;
  if (!change) return <span class="fixed">{words}</span>;
  if (isOn === undefined) {
    return (
      <OfferButton address={address} offer={change} class="value" title={`Change ${label || text}`}>
        {words}
      </OfferButton>
    );
  }
  const toggle = (event: Event) => {
    event.preventDefault();
    attempt(() => take(address, change));
  };
  return <input type="checkbox" aria-label={label} checked={isOn} onClick={toggle} />;
}

function Line({ address, line }: { address: Address; line: CardLine }) {
  const { label, text, note, field, link, offers } = line;
  const name = label || text;
  return (
    <li class={label ? undefined : "unlabelled"}>
      {label && <bdi class="label">{label}</bdi>}
      <span class="said">
        <LineValue address={address} line={line} /> {note && <bdi class="hint">{note}</bdi>}
      </span>
      <span class="line-actions">
        <Offers address={address} offers={offers} of={name} />
        {link && <IconButton icon="link" label={`Open what ${name} names`} onClick={() => openWhereabouts(link)} />}
        {field && (
          <IconButton
            icon="script"
            label={`Show the field of ${name}`}
            onClick={() => openResource(address, { view: "fields", field })}
          />
        )}
      </span>
    </li>
  );
}

export function Section({ section: { title, note, isFolded, address, lines, offers } }: { section: CardSection }) {
  const [isOpen, setOpen] = useState(!isFolded);
  const body = isOpen && (
    <>
      {note && <p class="hint">{note}</p>}
      {lines.length > 0 && (
        <ul>
          {lines.map((line, index) => (
            <Line key={index} address={address} line={line} />
          ))}
        </ul>
      )}
      {offers.length > 0 && (
        <div class="actions">
          <Offers address={address} offers={offers} />
        </div>
      )}
    </>
  );
  if (isFolded) {
    return (
      <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
        <summary>
          <bdi>{title}</bdi>
        </summary>
        {body}
      </details>
    );
  }
  return (
    <section class={title ? undefined : "untitled"}>
      {title && <h4>{title}</h4>}
      {body}
    </section>
  );
}
