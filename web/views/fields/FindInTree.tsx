import { useRef, useState } from "preact/hooks";
import type { Address, TreeMatch } from "../../../wasm/types.ts";
import { useSettled } from "../../components/hooks.ts";
import { IconButton } from "../../components/Icon.tsx";
import { grouped } from "../../format.ts";
import { engine } from "../../state/engine.ts";
import { attempt } from "../../state/notices.ts";

export function FindInTree({ address, onFound }: { address: Address; onFound(match: TreeMatch): void }) {
  const [query, setQuery] = useState("");
  const [match, setMatch] = useState<TreeMatch | null>();
  const asked = useRef({ query: "", ordinal: 0 });
  const find = (step: number) =>
    attempt(async () => {
      const wanted = query.trim();
      if (step === 0 && wanted === asked.current.query) return;
      asked.current = { query: wanted, ordinal: wanted === asked.current.query ? asked.current.ordinal + step : 0 };
      const found = wanted ? await engine.treeFind(address, wanted, asked.current.ordinal) : undefined;
      setMatch(found);
      if (found) onFound(found);
    });
  useSettled(() => find(0), [query]);
  return (
    <>
      <input
        type="search"
        aria-label="Find a name or value"
        placeholder="Find a name or value"
        data-find
        value={query}
        onInput={(event) => setQuery(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && find(event.shiftKey ? -1 : 1)}
      />
      <span class="hint" role="status">
        {match === null && "No match"}
        {match && `${grouped(match.ordinal + 1)} of ${grouped(match.count)}${match.more ? "+" : ""}`}
      </span>
      <IconButton icon="up" label="Previous match" disabled={!match} onClick={() => find(-1)} />
      <IconButton icon="down" label="Next match" disabled={!match} onClick={() => find(1)} />
      <span class="spring" />
    </>
  );
}
