// A short form in a dialog.
import { showDialog } from "../state/dialogs.ts";
import { Dialog, Form, FormButtons } from "./Dialog.tsx";

export interface Question {
  label: string;
  value?: string | undefined;
  /** With these it is a menu, of values and their words. */
  choices?: Record<string, string>;
  /** A check box, whose answer is empty unless it is ticked. */
  isSwitch?: true;
}

interface Asking<Key extends string> {
  title: string;
  hint?: string;
  submit: string;
  questions: Record<Key, Question>;
  /** What it throws is shown in the form, which stays open. */
  run(answers: Record<Key, string>): Promise<unknown>;
}

export function sameWords(values: readonly string[]): Record<string, string> {
  return Object.fromEntries(values.map((value) => [value, value]));
}

function Input({ name, question, isFirst }: { name: string; question: Question; isFirst: boolean }) {
  const { label, value = "", choices, isSwitch } = question;
  const common = { name, "data-focus": isFirst || undefined };
  if (isSwitch) {
    return (
      <label class="switch">
        <input {...common} type="checkbox" defaultChecked={value !== ""} /> {label}
      </label>
    );
  }
  if (!choices) {
    return (
      <label>
        {label}
        <input
          {...common}
          type="text"
          spellcheck={false}
          defaultValue={value}
          onFocus={(event) => event.currentTarget.select()}
        />
      </label>
    );
  }
  return (
    <label>
      {label}
      <select {...common} aria-label={label}>
        {Object.entries(choices).map(([key, words]) => (
          <option key={key} value={key} selected={key === value}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

export function ask<Key extends string>({ title, hint, submit, questions, run }: Asking<Key>) {
  const keys = Object.keys(questions) as Key[];
  return showDialog((close) => {
    const onSubmit = async (data: FormData) => {
      await run(Object.fromEntries(keys.map((key) => [key, String(data.get(key) ?? "")])) as Record<Key, string>);
      close();
    };
    return (
      <Dialog title={title} close={close}>
        <Form onSubmit={onSubmit} buttons={<FormButtons submit={submit} close={close} />}>
          {keys.map((key, index) => (
            <Input key={key} name={key} question={questions[key]} isFirst={index === 0} />
          ))}
          {hint && <p class="hint">{hint}</p>}
        </Form>
      </Dialog>
    );
  });
}
