import { useRef } from "preact/hooks";
import { useAnswer } from "../../components/hooks.ts";
import { Fault } from "../../components/Messages.tsx";
import { useKeptScroll } from "../../components/seat.ts";
import { engine } from "../../state/engine.ts";
import type { ViewProps } from "../view.ts";
import { Cards } from "./Cards.tsx";

export function SummaryView({ resource: { address } }: ViewProps) {
  const { value: summary, error } = useAnswer(() => engine.summary({ address }), [address]);
  const scrolling = useKeptScroll("summary", useRef(null), summary !== undefined);
  if (error) return <Fault error={error} />;
  return (
    <div class="page" {...scrolling}>
      {summary && <Cards summary={summary} home={address} />}
    </div>
  );
}
