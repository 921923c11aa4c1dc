import type { Meaning } from "../../wasm/types.ts";
import { openResource } from "../state/place.ts";

function Swatch({ color }: { color: (number | string)[] }) {
  const [red, green, blue, alpha = 1] = color;
  if (color.some((part) => typeof part !== "number")) return <span class="swatch" />;
  return <span class="swatch" style={{ "--color": `color(srgb ${red} ${green} ${blue} / ${alpha})` }} />;
}

/** A value in a tree or table, with its swatch, its link or its text from the talk tables. */
export function ValueText({ value, talk, link, color }: Meaning & { value?: string | undefined }) {
  const follow = (event: Event) => {
    event.stopPropagation();
    if (link) openResource(link);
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
      {talk !== undefined && (
        <q class="talk" title="From the talk table">
          {talk}
        </q>
      )}
    </>
  );
}
