import { useLayoutEffect, useRef } from "preact/hooks";
import type { Address, Scope } from "../../wasm/types.ts";
import { Dialog, Form } from "../components/Dialog.tsx";
import { useAnswer } from "../components/hooks.ts";
import { showDialog } from "../state/dialogs.ts";
import { engine } from "../state/engine.ts";
import { sources, unlock } from "../state/files.ts";
import { isInSample, SAMPLE_PASSWORD } from "../state/sample.ts";

export function UnlockForm({ archive, onUnlocked }: { archive: Address; onUnlocked?(): void }) {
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
    <button type="submit" class="primary">
      Unlock
    </button>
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

/** Asks for the password if the scope is a locked archive. Giving up counts as cancelling. */
export async function ensureUnlocked(scope: Scope) {
  const locked = sources.value.rows.find((row) => row.scope === scope && row.locked);
  if (!locked) return;
  const isUnlocked = await showDialog<boolean>((close) => (
    <Dialog title={`${locked.name} is encrypted`} close={close}>
      <UnlockForm archive={scope} onUnlocked={() => close(true)} />
    </Dialog>
  ));
  if (!isUnlocked) throw new DOMException("No password was given", "AbortError");
}
