import { useId, useRef } from "preact/hooks";
import type { Address, Card, CardSection } from "../../../wasm/types.ts";
import { useAnswer } from "../../components/hooks.ts";
import { Icon } from "../../components/Icon.tsx";
import { Fault } from "../../components/Messages.tsx";
import { useKept, useKeptScroll, useSeat } from "../../components/seat.ts";
import { Tabs } from "../../components/Tabs.tsx";
import { saveAsNewSlot } from "../../saves/new-slot.ts";
import { engine } from "../../state/engine.ts";
import { attempt } from "../../state/notices.ts";
import { extractOne } from "../../transfer/extract.tsx";
import { Picture } from "../image/Picture.tsx";
import type { ViewProps } from "../view.ts";
import { Section } from "./Section.tsx";
import "./card.css";

const keyed = (names: string[]) => names.map((name) => ({ key: name, label: name }));

function Heading({ card, address }: { card: Card; address: Address }) {
  const { face } = card;
  const isSave = card.tabs.length > 0;
  return (
    <header>
      {card.picture && <Picture address={card.picture} label={isSave ? "Screenshot" : "Icon"} />}
      <div>
        <h3>
          <bdi>{card.title}</bdi>
        </h3>
        {card.description && <p class="hint">{card.description}</p>}
        {isSave && (
          <div class="actions">
            <button type="button" onClick={() => attempt(() => saveAsNewSlot(address))}>
              Save as a new slot…
            </button>
            {face && (
              <button
                type="button"
                onClick={() => attempt(async () => extractOne(await engine.describe({ address: face })))}
              >
                <Icon name="download" />
                Export the face
              </button>
            )}
          </div>
        )}
      </div>
    </header>
  );
}

/** A folded section stays open while its title changes with an edit. */
function keyOf({ group, offers }: CardSection, index: number): string {
  return `${group} ${offers[0]?.edit.owner} ${offers[0]?.edit.owner ? offers[0].edit.subject : index}`;
}

export function CardView({ resource: { address } }: ViewProps) {
  const seat = useSeat();
  const { part = [] } = seat.spot();
  const [tab = "", wantedGroup] = part;
  const [filter, setFilter] = useKept("card filter", "");
  const panel = useId();
  const { value: card, error } = useAnswer(() => engine.card({ address, tab, filter }), [address, tab, filter]);
  const scrolling = useKeptScroll("card", useRef(null), card !== undefined);
  if (error) return <Fault error={error} />;
  if (!card) return null;
  const groups = [...new Set(card.sections.map(({ group }) => group))];
  const group = groups.find((one) => one === wantedGroup) ?? groups[0] ?? "";
  const shownTab = card.tabs.find((one) => one === tab) ?? card.tabs[0] ?? "";
  const choose = (...next: string[]) => seat.go({ part: next }, "replace");
  const sections = card.sections.filter((section) => section.group === group);
  return (
    <div class="page" {...scrolling}>
      <article class={`game-card ${card.tabs.length > 0 ? "of-save" : ""}`}>
        <Heading card={card} address={address} />
        {card.tabs.length > 0 && (
          <Tabs label="Parts of the save" panel={panel} tabs={keyed(card.tabs)} chosen={shownTab} onChoose={choose} />
        )}
        {groups.length > 1 && (
          <Tabs
            label={shownTab}
            panel={panel}
            tabs={keyed(groups)}
            chosen={group}
            onChoose={(key) => choose(shownTab, key)}
          />
        )}
        <div id={panel} class="sections" {...(shownTab && { role: "tabpanel", "aria-label": group || shownTab })}>
          {group === "Plot flags" && (
            <input
              type="search"
              aria-label="Find a plot or a flag"
              placeholder="Find a plot or a flag"
              value={filter}
              onInput={({ currentTarget }) => setFilter(currentTarget.value)}
            />
          )}
          {sections.map((section, index) => (
            <Section key={keyOf(section, index)} section={section} />
          ))}
        </div>
      </article>
    </div>
  );
}
