// Asking the engine from a component. Both hooks ask again when their keys or the engine's revision change, and keep
// the old answer until the new one is there.
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Page } from "../../wasm/types.ts";
import { revision } from "../state/engine.ts";

export interface Answer<T> {
  value?: T;
  error?: unknown;
  /** False while the answer is still that of earlier keys. */
  isCurrent: boolean;
}

export function useAnswer<T>(ask: () => Promise<T>, keys: unknown[]): Answer<T> {
  const question = useMemo(() => ({ ask }), keys);
  const [answer, setAnswer] = useState<{ value?: T; error?: unknown; question?: object }>({});
  useLayoutEffect(() => {
    let isWanted = true;
    question.ask().then(
      (value) => isWanted && setAnswer({ value, question }),
      (error: unknown) => isWanted && setAnswer({ error, question }),
    );
    return () => {
      isWanted = false;
    };
  }, [question, revision.value]);
  return { ...answer, isCurrent: answer.question === question };
}

const PAGE = 64;
const MOST_PAGES = 24;

export interface PagedRows<Row, Whole> {
  count: number;
  /** The last page's answer, for what else it tells. Undefined until the first has come. */
  latest: Whole | undefined;
  error: unknown;
  /** Undefined until it has been fetched. */
  at(index: number): Row | undefined;
  /** Says which rows are in sight. Hand it to VirtualList. */
  want(first: number, end: number): void;
}

/** One request is out at a time, so fast scrolling or typing never builds a queue in the worker. */
export function usePagedRows<Whole extends Page<unknown>>(
  fetchPage: (start: number, count: number) => Promise<Whole>,
  keys: unknown[],
): PagedRows<Whole["rows"][number], Whole> {
  type Pages = Map<number, Whole["rows"]>;
  const source = useMemo(() => ({ fetchPage, pages: new Map() as Pages }), [...keys, revision.value]);
  const [shown, setShown] = useState<{ pages: Pages; latest?: Whole; error?: unknown }>({ pages: new Map() });
  const state = useRef({ source, first: 0, end: PAGE, isBusy: false }).current;
  state.source = source;

  const fetchMissing = async () => {
    if (state.isBusy) return;
    const { source: asked, first, end } = state;
    const firstPage = Math.floor(first / PAGE);
    const inSight = Array.from(
      { length: Math.max(1, Math.ceil(end / PAGE) - firstPage) },
      (_, index) => firstPage + index,
    );
    const missing = inSight.filter((page) => !asked.pages.has(page));
    const [from] = missing;
    if (from === undefined) return;
    const span = (missing.at(-1) ?? from) - from + 1;
    state.isBusy = true;
    const answer = await asked.fetchPage(from * PAGE, span * PAGE).then(
      (latest) => ({ latest }),
      (error: unknown) => ({ error }),
    );
    if (asked.pages.size > MOST_PAGES)
      for (const page of asked.pages.keys()) if (!inSight.includes(page)) asked.pages.delete(page);
    const rows = "latest" in answer ? answer.latest.rows : [];
    for (let page = 0; page < span; page++) asked.pages.set(from + page, rows.slice(page * PAGE, (page + 1) * PAGE));
    setShown({ pages: asked.pages, ...answer });
    state.isBusy = false;
    void fetchMissing();
  };
  useLayoutEffect(() => void fetchMissing(), [source]);

  return {
    count: shown.latest?.count ?? 0,
    latest: shown.latest,
    error: shown.error,
    at: (index) => shown.pages.get(Math.floor(index / PAGE))?.[index % PAGE],
    want(first, end) {
      Object.assign(state, { first, end });
      void fetchMissing();
    },
  };
}

export function useSize(element: RefObject<HTMLElement | null>): { width: number; height: number } {
  const [size, setSize] = useState({ width: 0, height: 0 });
  useLayoutEffect(() => {
    const target = element.current;
    if (!target) return;
    const measure = () => setSize({ width: target.clientWidth, height: target.clientHeight });
    const observer = new ResizeObserver(measure);
    observer.observe(target);
    measure();
    return () => observer.disconnect();
  }, [element]);
  return size;
}

/** Calls `action` once `keys` have stopped changing, as at the end of typing. */
export function useSettled(action: () => void, keys: unknown[], milliseconds = 150) {
  useEffect(() => {
    const timer = setTimeout(action, milliseconds);
    return () => clearTimeout(timer);
  }, keys);
}
