import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { messageOf } from "../../wasm/error.ts";
import { sentence } from "../format.ts";
import { showDialog } from "../state/dialogs.ts";
import { isCancellation } from "../state/notices.ts";
import { IconButton } from "./Icon.tsx";

interface Props {
  title: string;
  close(): void;
  children: ComponentChildren;
  class?: string;
  onDrop?(event: DragEvent): void;
}

export function Dialog({ title, close, children, ...rest }: Props) {
  const element = useRef<HTMLDialogElement>(null);
  const heading = useId();
  useLayoutEffect(() => {
    const opener = document.activeElement as HTMLElement | null;
    const dialog = element.current;
    dialog?.showModal();
    dialog?.querySelector<HTMLElement>("[data-focus]")?.focus();
    return () => {
      dialog?.close();
      opener?.focus();
    };
  }, []);
  return (
    <dialog ref={element} {...rest} aria-labelledby={heading} onClose={() => close()}>
      <div class="dialog-title">
        <h2 id={heading}>{title}</h2>
        <IconButton icon="close" label="Close" onClick={() => close()} />
      </div>
      {children}
    </dialog>
  );
}

interface FormProps {
  /** What it throws is shown in the form. */
  onSubmit(answers: FormData): Promise<unknown>;
  buttons: ComponentChildren;
  children: ComponentChildren;
}

export function Form({ onSubmit, buttons, children }: FormProps) {
  const [fault, setFault] = useState("");
  const busy = useRef(false);
  const submit = async (event: Event & { currentTarget: HTMLFormElement }) => {
    event.preventDefault();
    if (busy.current) return;
    busy.current = true;
    setFault("");
    await onSubmit(new FormData(event.currentTarget)).catch(
      (error: unknown) => isCancellation(error) || setFault(sentence(messageOf(error))),
    );
    busy.current = false;
  };
  return (
    <form class="form" onSubmit={submit}>
      {children}
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
      <div class="buttons">{buttons}</div>
    </form>
  );
}

export function FormButtons({ submit, close }: { submit: string; close(): void }) {
  return (
    <>
      <button type="button" onClick={() => close()}>
        Cancel
      </button>
      <button type="submit" class="primary">
        {submit}
      </button>
    </>
  );
}

/** Asks a question whose safe answer is Cancel. */
export async function confirm(title: string, body: ComponentChildren, yes: string): Promise<boolean> {
  const answer = await showDialog<boolean>((close) => (
    <Dialog title={title} close={close}>
      <Form onSubmit={async () => close(true)} buttons={<FormButtons submit={yes} close={close} />}>
        {body}
      </Form>
    </Dialog>
  ));
  return answer ?? false;
}
