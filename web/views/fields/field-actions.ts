// What can be done to the selected field, for its menu and for the keyboard.
import type { Address, FieldOrder, WholeField } from "../../../wasm/types.ts";
import { ask, sameWords } from "../../components/ask.tsx";
import { changeResource } from "../../state/edits.ts";
import { engine } from "../../state/engine.ts";
import { copyText } from "../../transfer/outgoing.ts";

export interface FieldAction {
  label: string;
  keys?: string;
  apart?: boolean;
  run(): unknown;
}

/** `goTo` selects a field, or what is left above it. */
export interface FieldTarget {
  address: Address;
  field: WholeField;
  goTo(path: string): void;
}

const below = (path: string, step: string | number) => (path === "" ? String(step) : `${path}/${step}`);
export const parentOf = (path: string) => path.replace(/\/?[^/]*$/, "");

async function change({ address, goTo }: FieldTarget, order: Omit<FieldOrder, "address">, next = order.path) {
  await changeResource(() => engine.editField({ address, ...order }));
  goTo(next);
}

function indexOf({ path }: WholeField): number {
  return Number(path.split("/").at(-1));
}

/** Into a list or a struct, or after an item. */
export function paste(target: FieldTarget, json: string) {
  const { field } = target;
  if (!json.trimStart().startsWith("{"))
    throw new Error("The clipboard holds no field. Copy a field or a group of fields first");
  if (field.kind === "list") return change(target, { op: "add", path: below(field.path, field.children), json });
  const name = (JSON.parse(json) as { root?: { name?: string; id?: number } }).root;
  const isItem = name?.name === undefined && name?.id === undefined;
  if (isItem && field.parentKind === "list")
    return change(target, { op: "add", path: below(parentOf(field.path), indexOf(field) + 1), json });
  if (isItem) return change(target, { op: "replace", path: field.path, json });
  const holder = field.kind === "struct" ? field.path : parentOf(field.path);
  const step = field.type === "element" ? "-" : String(name.id ?? name.name).replace(/[%/[]/g, encodeURIComponent);
  return change(target, { op: "add", path: below(holder, step), json }, step === "-" ? holder : below(holder, step));
}

function addField(target: FieldTarget) {
  const { field } = target;
  const types = field.newFieldTypes;
  const isV4 = types.includes("talkstring");
  const label = field.kind === "talk" ? "Language" : `Name${isV4 ? " or number" : ""}`;
  return ask({
    title: field.kind === "talk" ? "Add a text" : "Add a field",
    submit: "Add",
    ...(isV4 && { hint: `Every ${field.type} struct of this file gets the field, with nothing in it.` }),
    questions: {
      name: { label },
      type: { label: "Type", choices: sameWords(types), value: "int32" },
      value: { label: "Value" },
    },
    async run({ name, type, value }) {
      const path = below(field.path, name.trim().replace(/[%/[]/g, encodeURIComponent));
      if (name.trim() === "") throw new Error("It needs a name");
      if (await engine.field({ address: target.address, path }).catch(() => undefined))
        throw new Error(`It has ${name} already`);
      await change(target, { op: "add", path, json: JSON.stringify({ type, ...(value !== "" && { value }) }) });
    },
  });
}

function itemActions(target: FieldTarget): FieldAction[] {
  const from = target.field.path;
  const index = indexOf(target.field);
  const at = (other: number) => below(parentOf(from), other);
  const move = (to: number) =>
    to >= 0 && to < target.field.siblings && change(target, { op: "move", from, path: at(to) });
  return [
    { label: "Add an item after it", keys: "Insert", run: () => change(target, { op: "add", path: at(index + 1) }) },
    { label: "Duplicate", keys: "Ctrl+D", run: () => change(target, { op: "copy", from, path: at(index + 1) }) },
    { label: "Move up", keys: "Alt+↑", run: () => move(index - 1) },
    { label: "Move down", keys: "Alt+↓", run: () => move(index + 1) },
  ];
}

export function fieldActions(target: FieldTarget): FieldAction[] {
  const { address, field } = target;
  const { path, kind, parentKind } = field;
  const isItem = parentKind === "list";
  const afterRemoval =
    isItem && field.siblings > 1 ? below(parentOf(path), Math.min(indexOf(field), field.siblings - 2)) : parentOf(path);
  const actions: (FieldAction | false)[] = [
    kind === "list" && {
      label: "Add an item",
      keys: "Insert",
      run: () => change(target, { op: "add", path: below(path, field.children) }),
    },
    ...(isItem ? itemActions(target) : []),
    field.newFieldTypes.length > 0 && {
      label: kind === "talk" ? "Add a text…" : "Add a field…",
      run: () => addField(target),
    },
    field.isAbsent === true && {
      label: `Fill with an empty ${field.type}`,
      run: () => change(target, { op: "replace", path, json: '{"fields":[]}' }),
    },
    parentKind !== undefined && {
      label: "Remove",
      keys: "Delete",
      run: () => change(target, { op: "remove", path }, afterRemoval),
    },
    path !== "" && {
      label: "Copy for pasting",
      apart: true,
      run: () => copyText(engine.fieldJson({ address, path }), "Field"),
    },
    { label: "Paste", keys: "Ctrl+V", run: async () => paste(target, await navigator.clipboard.readText()) },
  ];
  return actions.filter((action) => action !== false);
}
