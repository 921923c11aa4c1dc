import type { Meaning } from "../../wasm/types.ts";
import { openResource, openWhereabouts } from "../state/place.ts";
import { Icon } from "./Icon.tsx";

function Swatch({ color }: { color: (number | string)[] }) {
  const [red, green, blue, alpha = 1] = color;
  if (color.some((part) => typeof part !== "number")) return <span class="swatch" />;
  return <span class="swatch" style={{ "--color": `color(srgb ${red} ${green} ${blue} / ${alpha})` }} />;
}

/** A value in a tree or table, with its swatch, its link, its row's name or its text from the talk tables. */
export function ValueText({ value, talk, link, color, rowName, rowPlace }: Meaning & { value?: string | undefined }) {
  const follow = (event: Event) => {
    event.stopPropagation();
    if (link) openResource(link);
    else if (rowPlace) openWhereabouts(rowPlace);
  };
  return (
    <>
      {color && <Swatch color={color} />}
      {link ? (
        <button type="button" class="link" tabIndex={-1} onClick={follow}>
          {value}
        </button>
      ) : (
        value !== undefined && <bdi>{value}</bdi>
      )}
      {rowName !== undefined && <bdi class="row-name">{rowName}</bdi>}
      {talk !== undefined && (
        <q class="talk" title="From the talk table">
          {talk}
        </q>
      )}
      {rowPlace && (
        <button
          type="button"
          class="link row-link"
          tabIndex={-1}
          title="Go there"
          aria-label="Go there"
          onClick={follow}
        >
          <Icon name="link" />
        </button>
      )}
    </>
  );
}
