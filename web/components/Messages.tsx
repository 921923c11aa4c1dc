import type { ComponentChildren } from "preact";
import { messageOf } from "../../wasm/error.ts";
import type { Fact, Remark } from "../../wasm/types.ts";
import { sentence } from "../format.ts";
import { Icon } from "./Icon.tsx";

/** Fills a pane that has nothing else to show. */
export function Empty({ children }: { children: ComponentChildren }) {
  return <div class="empty">{children}</div>;
}

export function Fault({ error }: { error: unknown }) {
  return (
    <p class="message error" role="alert">
      <Icon name="error" />
      <span>{sentence(messageOf(error))}</span>
    </p>
  );
}

export function Diagnostics({ items, onChoose }: { items: Remark[]; onChoose?(item: Remark): void }) {
  if (items.length === 0) return null;
  const isPlaced = ({ path, line }: Remark) => onChoose && (path !== undefined || line !== undefined);
  return (
    <div
      class="diagnostics"
      role={items.some(({ severity }) => severity === "error") ? "alert" : "status"}
      tabIndex={0}
    >
      {items.map((item, index) => (
        <p key={index} class={`message ${item.severity}`}>
          <Icon name={item.severity} label={item.severity} />
          <span>
            {sentence(item.message)}{" "}
            {isPlaced(item) && (
              <button type="button" class="link" onClick={() => onChoose?.(item)}>
                {item.line ? `Line ${item.line}` : "Show"}
              </button>
            )}
          </span>
        </p>
      ))}
    </div>
  );
}

export function Facts({ facts }: { facts: Fact[] }) {
  return (
    <dl class="facts">
      {facts.map(({ label, text }) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
