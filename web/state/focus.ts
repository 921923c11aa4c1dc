// Keeps the keyboard's focus on the page. A browser drops it to the body whenever its element goes.
import { place } from "./place.ts";
import { keyOf } from "./tabs.ts";

const LISTS = ".pane-list .virtual";
const CONTENT = ".shown [data-focus], .shown .view .virtual";

/** The element that had it last, and those around it that can take it. */
let holders: HTMLElement[] = [];
/** The views come a moment after their pane, which holds the focus until then. */
let isProvisional = false;

export function showContent() {
  document.querySelector(".shown")?.scrollIntoView({ block: "nearest" });
}

function isOnNothing() {
  return document.activeElement === null || document.activeElement === document.body;
}

function keepFocus() {
  const isLost = isOnNothing() && holders[0]?.isConnected === false;
  if (!isLost && !(isProvisional && (isOnNothing() || document.activeElement?.matches(".shown")))) return;
  const around = isLost ? holders.find((one) => one.isConnected && !one.matches(".shown")) : undefined;
  const isFileShown = keyOf(place.value) !== undefined;
  const wanted = around ?? document.querySelector<HTMLElement>(isFileShown ? CONTENT : LISTS);
  (wanted ?? document.querySelector<HTMLElement>(".shown, .welcome .primary"))?.focus({ preventScroll: true });
  isProvisional = wanted === null;
}

/** Moves it to what has just been opened. On a narrow screen, a file's content lies below the lists. */
export function wantFocus(what?: "content") {
  if (what) requestAnimationFrame(showContent);
  if (document.activeElement?.matches(".top *")) (document.activeElement as HTMLElement).blur();
  isProvisional = true;
  requestAnimationFrame(keepFocus);
}

export function watchFocus() {
  addEventListener("focusin", (event) => {
    holders = event
      .composedPath()
      .filter(
        (one): one is HTMLElement =>
          one instanceof HTMLElement && (one === event.target || one.hasAttribute("tabindex")),
      );
  });
  addEventListener("pointerdown", () => {
    isProvisional = false;
  });
  new MutationObserver(keepFocus).observe(document.body, { childList: true, subtree: true });
}
