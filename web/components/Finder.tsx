import { useLayoutEffect, useState } from "preact/hooks";
import { grouped } from "../format.ts";
import { useAnswer, useSettled } from "./hooks.ts";
import { IconButton } from "./Icon.tsx";
import "./finder.css";

interface Props {
  label: string;
  /** `hasMore` says that a limit has cut the matches short. */
  find(wanted: string): Promise<{ matches: number[]; hasMore?: boolean }>;
  onFound(match: number, wanted: string): void;
  /** Tells what is being looked for, so that it can be marked. */
  onWanted?(wanted: string): void;
}

/** A search box that steps through its matches. */
export function Finder({ label, find, onFound, onWanted }: Props) {
  const [typed, setTyped] = useState("");
  // Each step is a new object, so that Enter returns to an only match.
  const [step, setStep] = useState({ wanted: "", ordinal: 0 });
  const move = (by: number) => {
    if (typed !== step.wanted) setStep({ wanted: typed, ordinal: 0 });
    else if (by !== 0) setStep({ wanted: typed, ordinal: step.ordinal + by });
  };
  useSettled(() => move(0), [typed, step]);
  const { value: found, isCurrent } = useAnswer(
    async () => (step.wanted ? find(step.wanted) : undefined),
    [step.wanted],
  );
  const matches = found?.matches ?? [];
  const total = `${found?.hasMore ? "the first " : ""}${grouped(matches.length)}`;
  const at = ((step.ordinal % matches.length) + matches.length) % matches.length;
  useLayoutEffect(() => {
    const match = matches[at];
    onWanted?.(step.wanted);
    if (isCurrent && match !== undefined) onFound(match, step.wanted);
  }, [step, isCurrent]);
  return (
    <>
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={typed}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && move(event.shiftKey ? -1 : 1)}
      />
      <span class="hint" role="status">
        {step.wanted && isCurrent && (matches.length > 0 ? `${grouped(at + 1)} of ${total}` : "No match")}
      </span>
      <IconButton icon="up" label="Previous match" disabled={matches.length === 0} onClick={() => move(-1)} />
      <IconButton icon="down" label="Next match" disabled={matches.length === 0} onClick={() => move(1)} />
      <span class="spring" />
    </>
  );
}

export function Marked({ text, wanted }: { text: string; wanted: string }) {
  const parts = wanted ? text.split(new RegExp(`(${wanted.replace(/[$()*+.?[\\\]^{|}]/g, "\\$&")})`, "i")) : [text];
  return (
    <>
      {parts.map((part, index) =>
        index % 2 === 1 ? (
          <mark key={index} class="found">
            {part}
          </mark>
        ) : (
          part
        ),
      )}
    </>
  );
}
