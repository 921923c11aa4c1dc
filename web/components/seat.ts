// A view sits in a tab or in the second pane. Through this it finds its spot, and what it left there last time.
import { createContext, type RefObject } from "preact";
import { useContext, useLayoutEffect, useState } from "preact/hooks";
import type { Spot } from "../state/place.ts";
import type { Memory } from "../state/tabs.ts";

export interface Seat {
  /** A component that reads it is drawn again when it changes. */
  spot(): Spot;
  go(changes: Spot, how?: "push" | "replace"): void;
  memory?: Memory | undefined;
}

export const SeatContext = createContext<Seat>({ spot: () => ({}), go: () => undefined });

export function useSeat(): Seat {
  return useContext(SeatContext);
}

/** State that is there again when the user comes back to the tab. */
export function useKept<T>(name: string, initial: T, memory = useSeat().memory): [T, (value: T) => void] {
  const [value, setValue] = useState(memory?.has(name) ? (memory.get(name) as T) : initial);
  const keep = (next: T) => {
    memory?.set(name, next);
    setValue(() => next);
  };
  return [value, keep];
}

/** For a page that scrolls as a whole. Spread it onto that element. */
export function useKeptScroll(name: string, element: RefObject<HTMLDivElement | null>, isFilled: boolean) {
  const { memory } = useSeat();
  useLayoutEffect(() => {
    if (isFilled) element.current?.scrollTo(0, Number(memory?.get(name) ?? 0));
  }, [isFilled]);
  return { ref: element, onScroll: () => memory?.set(name, element.current?.scrollTop) };
}
