// The selected field of a tree, and the calls that open and close its rows.
import { signal } from "@preact/signals";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Description, Revealed } from "../../../wasm/types.ts";
import { usePagedRows } from "../../components/hooks.ts";
import { useKept, useSeat } from "../../components/seat.ts";
import { engine, revision } from "../../state/engine.ts";
import { attempt, notify } from "../../state/notices.ts";
import { parentOf } from "./field-actions.ts";

/** Grows when rows open or close. The engine keeps one set of open rows for a resource, whichever pane shows it. */
const shape = signal(0);

/** What it gives becomes the selection. It gets the selection as the steps before it have left it. */
type Step = (now: Revealed | undefined) => Promise<Revealed | undefined>;

/** Rows are counted in the whole tree. `first` is that of the first one shown. */
export function useTreeCursor({ address, name }: Description) {
  const seat = useSeat();
  const [root, setRoot] = useKept("tree root", "");
  const [chosen, setChosen] = useState<Revealed>();
  const state = useRef({ chosen, root, steps: Promise.resolve() }).current;
  state.root = root;
  const rows = usePagedRows(
    async (start, count) => ({ ...(await engine.treeRows({ address, root, start, count })), shape: shape.peek() }),
    [root, shape.value],
  );
  const first = rows.latest?.first ?? 0;

  const choose = (next: Revealed | undefined) => {
    state.chosen = next;
    setChosen(next);
    if (next && !next.path.startsWith(`${state.root}/`)) setRoot("");
    seat.go({ field: next?.path }, "replace");
  };
  /** Steps are taken in turn, for keys can come quicker than the engine's answers. */
  const take = (step: Step, mayReshape = true) => {
    const taken = state.steps.then(async () => {
      const next = await step(state.chosen);
      if (next) choose(next);
      if (mayReshape) shape.value++;
    });
    state.steps = taken.catch(() => undefined);
    attempt(() => taken);
  };
  const reveal = async (path: string | undefined) => (path ? engine.treeRevealPath({ address, path }) : undefined);
  /** Within what is shown. */
  const rowAt = async (row: number) => {
    const { first: top, count } = await engine.treeRows({ address, root: state.root, start: 0, count: 0 });
    const start = Math.max(0, Math.min(count - 1, row - top));
    const [field] = (await engine.treeRows({ address, root: state.root, start, count: 1 })).rows;
    return field && { row: top + start, path: field.path, field };
  };
  /** A change, or its undoing, may have moved the field or taken it away. */
  const goTo = (path: string) =>
    take(async () => {
      const revealed = (await reveal(path)) ?? (await reveal(parentOf(path)));
      if (!revealed) choose(undefined);
      return revealed;
    });

  const wanted = seat.spot().field;
  useLayoutEffect(() => {
    if (!wanted || wanted === state.chosen?.path) return;
    take(async () => {
      const revealed = await reveal(wanted);
      if (!revealed) notify({ kind: "info", text: `${name} has no field ${wanted}.` });
      return revealed;
    });
  }, [wanted]);
  const seenRevision = useRef(revision.value);
  useLayoutEffect(() => {
    if (seenRevision.current === revision.value) return;
    seenRevision.current = revision.value;
    take(async (now) => {
      const revealed = (await reveal(now?.path)) ?? (await reveal(now && parentOf(now.path)));
      if (now && !revealed) choose(undefined);
      return revealed;
    });
  }, [revision.value]);
  useLayoutEffect(() => void (rows.error !== undefined && setRoot("")), [rows.error]);

  const makeRoot = (path: string) => {
    state.root = path;
    setRoot(path);
    take((now) => (now && `${now.path}`.startsWith(path ? `${path}/` : "") ? reveal(now.path) : rowAt(0)));
  };
  return { rows, first, root, chosen, take, reveal, rowAt, goTo, makeRoot };
}

export type TreeCursor = ReturnType<typeof useTreeCursor>;
