import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import type { Address, CardOrder, Offer } from "../../../wasm/types.ts";
import { InlineInput } from "../../editing/InlineInput.tsx";
import { changeResource, undo } from "../../state/edits.ts";
import { engine } from "../../state/engine.ts";
import { addHidden } from "../../state/files.ts";
import { attempt, notify } from "../../state/notices.ts";
import { chooseFiles } from "../../transfer/incoming.ts";

async function carryOut(order: CardOrder) {
  const warnings = await changeResource(() => engine.editCard(order));
  if (warnings.length > 0)
    notify({
      kind: "info",
      text: warnings.join(" "),
      actions: [{ label: "Undo the last change", run: undo }],
    });
}

/** An offer that needs no typing. */
export async function take(address: Address, { edit, asking }: Offer) {
  if (asking !== "file") return carryOut({ address, edit });
  const [source] = await addHidden(await chooseFiles({}));
  if (source) await carryOut({ address, edit, source });
}

interface Props {
  address: Address;
  offer: Offer;
  class?: string | undefined;
  label?: string | undefined;
  title?: string;
  children: ComponentChildren;
}

/** It gives way to an input if its edit needs a value. */
export function OfferButton({ address, offer, label, children, ...rest }: Props) {
  const button = useRef<HTMLButtonElement>(null);
  const [isTyping, setTyping] = useState(false);
  const orderWith = (value: string) => ({ address, edit: { ...offer.edit, value } });
  return (
    <span class={`offer ${isTyping ? "typing" : ""}`}>
      <button
        ref={button}
        type="button"
        {...rest}
        aria-label={label}
        onClick={() => (offer.asking === "text" ? setTyping(true) : attempt(() => take(address, offer)))}
      >
        {children}
      </button>
      {isTyping && (
        <InlineInput
          old={offer.edit.value}
          picks={offer.choices ? { address, choices: offer.choices } : undefined}
          check={(text) => engine.checkCardEdit(orderWith(text)).then(() => undefined)}
          commit={(text) => carryOut(orderWith(text))}
          home={button}
          onDone={() => setTyping(false)}
        />
      )}
    </span>
  );
}
