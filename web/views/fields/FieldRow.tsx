import type { ComponentChildren } from "preact";
import type { TreeRow } from "../../../wasm/types.ts";
import { Icon } from "../../components/Icon.tsx";
import { ValueText } from "../../components/ValueText.tsx";
import type { RowProps } from "../../components/VirtualList.tsx";
import { counted, hex } from "../../format.ts";
import { DEEPEST_INDENT } from "./FieldHeader.tsx";

const titleOf = ({ kind, title, note }: TreeRow) => (kind === "struct" ? (title ?? note) : undefined);

function TalkValue({ field: { talkId, talk, value, rowPlace } }: { field: TreeRow }) {
  return (
    <>
      {talkId !== undefined && <span class="badge">id {talkId}</span>}
      {talk !== undefined && <ValueText talk={talk} rowPlace={rowPlace} />}
      {value && talkId !== undefined && (
        <span class="badge" title="The game shows this text, and not the talk table’s translation">
          inline
        </span>
      )}
      {value && <bdi>{value}</bdi>}
    </>
  );
}

function Value({ field }: { field: TreeRow }) {
  if (field.kind === "talk") return <TalkValue field={field} />;
  if (field.kind === "broken") return <span class="fault">{field.value}</span>;
  if (field.kind === "link")
    return (
      <span class="hint">
        ↪ {field.note ?? `shared, at 0x${hex(field.data?.offset ?? 0)}`} (double-click to go there)
      </span>
    );
  return (
    <>
      {field.kind === "list" && <span class="hint">{counted(field.children, "item")}</span>}
      {field.kind === "value" && field.value === undefined && <span class="hint">none</span>}
      <ValueText {...field} />
      {field.note && field.kind !== "struct" && <bdi class="hint">{field.note}</bdi>}
    </>
  );
}

interface Props {
  row: RowProps;
  index: number;
  field: TreeRow;
  /** Of the field that has been made the root. */
  rootDepth: number;
  /** While it is being edited. */
  input?: ComponentChildren;
  onChoose(): void;
  onToggle(): void;
  onActivate(): void;
}

export function FieldRow({ row, index, field, rootDepth, input, onChoose, onToggle, onActivate }: Props) {
  const isOnTwisty = (event: Event) => field.children > 0 && (event.target as Element).closest(".twisty") !== null;
  return (
    <div
      {...row}
      role="row"
      class={field.edited ? "edited" : undefined}
      aria-rowindex={index + 2}
      aria-level={field.depth - rootDepth}
      aria-posinset={field.position + 1}
      aria-setsize={field.siblings}
      aria-expanded={field.children > 0 ? field.open : undefined}
      aria-selected={row["data-active"] ?? false}
      onClick={(event) => (isOnTwisty(event) ? onToggle() : onChoose())}
      onDblClick={(event) => isOnTwisty(event) || onActivate()}
    >
      <span
        role="gridcell"
        class="field-name"
        style={{ "--depth": Math.min(field.depth - 1 - rootDepth, DEEPEST_INDENT) }}
        title={field.label}
      >
        <span class="twisty">{field.children > 0 && <Icon name="caret" />}</span>
        <bdi>{field.label}</bdi>
        {titleOf(field) && <bdi class="item-title">{titleOf(field)}</bdi>}
        {field.id !== undefined && <span class="hint">{field.id}</span>}
        {field.line !== undefined && <span class="hint">line {field.line}</span>}
        {field.edited && <Icon name="edit" label="changed" />}
      </span>
      <span role="gridcell" class="hint">
        {field.type}
      </span>
      <span role="gridcell" class="field-value">
        <Value field={field} />
        {input}
      </span>
    </div>
  );
}
