// Edits a value where it is shown. Enter and Tab take it, and so does leaving; only Esc drops it.
import type { RefObject } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../wasm/error.ts";
import type { ChoiceRequest } from "../../wasm/types.ts";
import { useAnswer } from "../components/hooks.ts";
import { sentence } from "../format.ts";
import { engine } from "../state/engine.ts";
import { notify } from "../state/notices.ts";
import { Picker } from "./Picker.tsx";
import "./editing.css";

export type Leaving = "enter" | "next" | "previous" | "away";

interface Props {
  old: string;
  /** What has been typed to begin the edit. Without it, the old text is selected. */
  typed?: string | undefined;
  /** What it offers by name. */
  picks?: Omit<ChoiceRequest, "filter"> | undefined;
  /** What gets the focus afterwards, if not the list around it. */
  home?: RefObject<HTMLElement | null>;
  /** Why the text would be refused. */
  check(text: string): Promise<string | undefined>;
  commit(text: string): Promise<unknown>;
  onDone(how: Leaving): void;
}

export function InlineInput({ old, typed, picks, home, check, commit, onDone }: Props) {
  const input = useRef<HTMLTextAreaElement>(null);
  const popover = useRef<HTMLParagraphElement>(null);
  const [fault, setFault] = useState<string>();
  // A text area knows only one kind of line end.
  const shown = old.replace(/\r\n?/g, "\n");
  const state = useRef({ text: typed ?? shown, isClosed: false }).current;
  const stored = (text: string) => (old.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text);

  const pickerId = useId();
  const [filter, setFilter] = useState(typed ?? "");
  const [moved, setMoved] = useState<number>();
  const choices = useAnswer(async () => picks && engine.choices({ ...picks, filter }), [picks?.choices, filter]).value;
  const isPicking = choices !== undefined && choices.first.length > 0;
  // A number stands for itself, and so does a file's name, which need not be open.
  const isOwnValue = (text: string) => /^\s*(-?\d*|0x\w+)\s*$/.test(text) || picks?.choices.startsWith(".");
  const active = moved ?? (isOwnValue(filter) ? undefined : 0);
  const pickedValue = async () => {
    if (!picks || (moved === undefined && isOwnValue(state.text))) return state.text;
    const { first } = await engine.choices({ ...picks, filter: moved === undefined ? state.text : filter });
    return first[moved ?? 0]?.value ?? state.text;
  };

  const goHome = () => (home?.current ?? input.current?.closest<HTMLElement>(".virtual"))?.focus();
  const leave = (how: Leaving) => {
    if (how !== "away") goHome();
    onDone(how);
  };
  const close = async (how: Leaving, clicked?: string) => {
    if (state.isClosed) return;
    state.isClosed = true;
    // Keys that follow at once, such as Ctrl+Z, are the page's again.
    input.current?.toggleAttribute("readonly", true);
    try {
      const text = clicked ?? (how === "away" ? state.text : await pickedValue());
      if (text !== shown) await commit(stored(text));
      leave(how);
    } catch (error) {
      if (how === "away") {
        notify({ kind: "error", text: `Not changed. ${sentence(messageOf(error))}` });
        return leave(how);
      }
      state.isClosed = false;
      input.current?.toggleAttribute("readonly", false);
      setFault(messageOf(error));
    }
  };
  const onInput = async (text: string) => {
    state.text = text;
    setFilter(text);
    setMoved(undefined);
    if (picks && !/^\s*-?\d+\s*$/.test(text)) return setFault(undefined);
    const refusal = await check(stored(text)).catch(messageOf);
    if (state.text === text && !state.isClosed) setFault(refusal);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (state.isClosed || event.isComposing || (event.key === "Enter" && event.shiftKey)) return;
    if (event.key === "Enter") void close("enter");
    else if (event.key === "Tab") void close(event.shiftKey ? "previous" : "next");
    else if (isPicking && event.key === "ArrowDown") setMoved(Math.min((active ?? -1) + 1, choices.first.length - 1));
    else if (isPicking && event.key === "ArrowUp") setMoved(Math.max((active ?? 0) - 1, 0));
    else if (event.key === "Escape") {
      state.isClosed = true;
      goHome();
      onDone("away");
    } else return;
    event.preventDefault();
  };

  useLayoutEffect(() => {
    input.current?.focus({ preventScroll: true });
    input.current?.setSelectionRange(typed?.length ?? 0, state.text.length);
    if (typed) void onInput(typed);
    // Its row is gone once it is scrolled out of sight.
    return () => void close("away");
  }, []);
  // In the top layer, because its row is cut off at its edges.
  useLayoutEffect(() => {
    const box = input.current?.getBoundingClientRect();
    if (!box || !popover.current) return;
    popover.current.style.inset = `${box.bottom + 2}px auto auto ${Math.min(box.left, innerWidth - 340)}px`;
    popover.current.togglePopover(true);
  }, [fault]);

  const keep = (event: Event) => event.stopPropagation();
  return (
    <>
      <textarea
        ref={input}
        class="inline-input"
        aria-label="New value"
        aria-invalid={fault !== undefined}
        aria-controls={isPicking ? pickerId : undefined}
        aria-activedescendant={isPicking && active !== undefined ? `${pickerId}-${active}` : undefined}
        placeholder={picks && "Type a name or a number"}
        rows={1}
        spellcheck={false}
        defaultValue={state.text}
        onInput={({ currentTarget }) => void onInput(currentTarget.value)}
        onKeyDown={onKeyDown}
        onBlur={() => document.hasFocus() && void close("away")}
        onClick={keep}
        onDblClick={keep}
        onPointerDown={keep}
        onPaste={keep}
      />
      {isPicking && fault === undefined && (
        <Picker
          id={pickerId}
          anchor={input.current}
          choices={choices}
          active={active}
          onPick={(value) => void close("enter", value)}
        />
      )}
      {fault !== undefined && (
        <p ref={popover} class="inline-fault" popover="manual" role="alert">
          {sentence(fault)}
        </p>
      )}
    </>
  );
}
