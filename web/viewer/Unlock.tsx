import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Address, Scope } from "../../wasm/types.ts";
import { Dialog, Form } from "../components/Dialog.tsx";
import { useAnswer } from "../components/hooks.ts";
import { showDialog } from "../state/dialogs.ts";
import { engine } from "../state/engine.ts";
import { sources, unlock } from "../state/files.ts";
import { isInSample, SAMPLE_PASSWORD } from "../state/sample.ts";

interface Props {
  archive: Address;
  onUnlocked?(): void;
  otherButton?: ComponentChildren;
}

export function UnlockForm({ archive, onUnlocked, otherButton }: Props) {
  const input = useRef<HTMLInputElement>(null);
  const info = useAnswer(() => engine.archiveInfo({ address: archive }), [archive]).value;
  useLayoutEffect(() => {
    // Someone who is stepping through the list by keyboard keeps their place.
    if (!document.activeElement?.matches(":focus-visible")) input.current?.focus();
  }, []);
  const submit = async () => {
    input.current?.select();
    await unlock(archive, input.current?.value ?? "");
    onUnlocked?.();
  };
  const button = (
    <>
      {otherButton}
      <button type="submit" class="primary">
        Unlock
      </button>
    </>
  );
  return (
    <Form onSubmit={submit} buttons={button}>
      <p>
        This is for archives that you own or have permission to open. The password stays in this tab and is not stored.
      </p>
      <label>
        Password
        <input ref={input} type="password" autocomplete="off" data-focus required />
      </label>
      <p class="hint">
        {info?.decimalPassword === false
          ? "Type it as hex digits or as text."
          : "Type the number as the toolset shows it."}{" "}
        {isInSample(archive) && (
          <>
            The sample’s is <code>{SAMPLE_PASSWORD}</code>.
          </>
        )}
      </p>
    </Form>
  );
}

/** Asks for the password if the scope is a locked archive. Giving up counts as cancelling, unless by the button `skip`. */
export async function ensureUnlocked(scope: Scope, skip?: string): Promise<"open" | "skipped"> {
  const locked = sources.value.rows.find((row) => row.scope === scope && row.locked);
  if (!locked) return "open";
  const outcome = await showDialog<"open" | "skipped">((close) => (
    <Dialog title={`${locked.name} is encrypted`} close={close}>
      <UnlockForm
        archive={scope}
        onUnlocked={() => close("open")}
        otherButton={
          skip && (
            <button type="button" onClick={() => close("skipped")}>
              {skip}
            </button>
          )
        }
      />
    </Dialog>
  ));
  if (!outcome) throw new DOMException("No password was given", "AbortError");
  return outcome;
}
