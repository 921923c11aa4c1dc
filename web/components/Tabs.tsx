interface Props<Key extends string> {
  label: string;
  /** The id of the element that shows the chosen tab. */
  panel: string;
  tabs: { key: Key; label: string; count?: number | undefined }[];
  chosen: Key;
  onChoose(key: Key): void;
}

export function moveAmongTabs(event: KeyboardEvent & { currentTarget: HTMLElement }) {
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const at = buttons.indexOf(event.target as HTMLButtonElement);
  const target = { ArrowRight: (at + 1) % buttons.length, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
  if (target === undefined || event.altKey) return;
  event.preventDefault();
  buttons.at(target)?.focus();
  buttons.at(target)?.click();
}

export function Tabs<Key extends string>({ label, panel, tabs, chosen, onChoose }: Props<Key>) {
  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={moveAmongTabs}>
      {tabs.map(({ key, label, count }) => (
        <button
          key={key}
          type="button"
          role="tab"
          aria-selected={key === chosen}
          aria-controls={panel}
          tabIndex={key === chosen ? 0 : -1}
          onClick={() => onChoose(key)}
        >
          {label}
          {count !== undefined && <span class="badge">{count}</span>}
        </button>
      ))}
    </div>
  );
}
