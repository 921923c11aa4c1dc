// Edits a value where it is shown. Enter and Tab take it, and so does leaving; only Esc drops it.
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../wasm/error.ts";
import { sentence } from "../format.ts";
import { notify } from "../state/notices.ts";
import "./editing.css";

export type Leaving = "enter" | "next" | "previous" | "away";

interface Props {
  old: string;
  /** What has been typed to begin the edit. Without it, the old text is selected. */
  typed?: string | undefined;
  /** Why the text would be refused. */
  check(text: string): Promise<string | undefined>;
  commit(text: string): Promise<unknown>;
  onDone(how: Leaving): void;
}

export function InlineInput({ old, typed, check, commit, onDone }: Props) {
  const input = useRef<HTMLTextAreaElement>(null);
  const popover = useRef<HTMLParagraphElement>(null);
  const [fault, setFault] = useState<string>();
  // A text area knows only one kind of line end.
  const shown = old.replace(/\r\n?/g, "\n");
  const state = useRef({ text: typed ?? shown, isClosed: false }).current;
  const stored = (text: string) => (old.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text);

  const leave = (how: Leaving) => {
    if (how !== "away") input.current?.closest<HTMLElement>(".virtual")?.focus();
    onDone(how);
  };
  const close = async (how: Leaving) => {
    if (state.isClosed) return;
    state.isClosed = true;
    try {
      if (state.text !== shown) await commit(stored(state.text));
      leave(how);
    } catch (error) {
      if (how === "away") {
        notify({ kind: "error", text: `Not changed. ${sentence(messageOf(error))}` });
        return leave(how);
      }
      state.isClosed = false;
      setFault(messageOf(error));
    }
  };
  const onInput = async (text: string) => {
    state.text = text;
    const refusal = await check(stored(text)).catch(messageOf);
    if (state.text === text && !state.isClosed) setFault(refusal);
  };
  const onKeyDown = (event: KeyboardEvent) => {
    if (event.isComposing || (event.key === "Enter" && event.shiftKey)) return;
    if (event.key === "Enter") void close("enter");
    else if (event.key === "Tab") void close(event.shiftKey ? "previous" : "next");
    else if (event.key === "Escape") {
      state.isClosed = true;
      input.current?.closest<HTMLElement>(".virtual")?.focus();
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
      {fault !== undefined && (
        <p ref={popover} class="inline-fault" popover="manual" role="alert">
          {sentence(fault)}
        </p>
      )}
    </>
  );
}
