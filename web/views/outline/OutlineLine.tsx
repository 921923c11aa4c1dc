import type { DialogueRow } from "../../../wasm/types.ts";
import { Marked } from "../../components/Finder.tsx";

interface Props {
  row: DialogueRow;
  wanted: string;
}

export function Speaker({ row, wanted }: Props) {
  return (
    <b class={row.player ? "speaker player" : "speaker"}>
      <Marked text={row.speaker} wanted={wanted} />
    </b>
  );
}

/** What the game shows: the inline text if there is one, and else the talk table's. */
export function Words({ row: { inlineText, talk, talkId }, wanted }: Props) {
  const text = inlineText ?? talk;
  if (!text)
    return <span class="hint">{talkId === undefined || talk === "" ? "(no text)" : `(string ${talkId})`}</span>;
  return (
    <>
      {inlineText !== undefined && talkId !== undefined && (
        <span class="badge" title="The game shows this text, and not the talk table’s translation">
          inline
        </span>
      )}
      <bdi>
        <Marked text={text} wanted={wanted} />
      </bdi>
    </>
  );
}

export function Logic({ row: { condition, action, remarks }, wanted }: Props) {
  return (
    <>
      {condition && (
        <span class="condition">
          if <Marked text={condition} wanted={wanted} />
        </span>
      )}
      {action && (
        <span class="effect">
          <Marked text={action} wanted={wanted} />
        </span>
      )}
      {remarks.length > 0 && <span class="hint">{remarks.join(", ")}</span>}
    </>
  );
}

export function LineDetail({ row, wanted }: Props) {
  return (
    <>
      <p>
        <Speaker row={row} wanted={wanted} />
        {row.listener && <span class="hint">to {row.listener}</span>}
        <span class="badge">line {row.line}</span>
        {row.talkId !== undefined && <span class="badge">id {row.talkId}</span>}
        <Logic row={row} wanted={wanted} />
      </p>
      <p>
        <Words row={row} wanted={wanted} />
        {row.talkId !== undefined && row.talk === undefined && (
          <span class="hint">No open talk table has this string.</span>
        )}
        {row.inlineText !== undefined && row.talk && (
          <span class="hint">
            It hides <q class="talk">{row.talk}</q>
          </span>
        )}
      </p>
    </>
  );
}
