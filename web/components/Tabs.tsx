interface Props<Key extends string> {
  label: string;
  /** The id of the element that shows the chosen tab. */
  panel: string;
  tabs: { key: Key; label: string; count?: number | undefined }[];
  chosen: Key;
  onChoose(key: Key): void;
}

export function Tabs<Key extends string>({ label, panel, tabs, chosen, onChoose }: Props<Key>) {
  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLElement }) => {
    const at = tabs.findIndex(({ key }) => key === chosen);
    const target = { ArrowRight: (at + 1) % tabs.length, ArrowLeft: at - 1, Home: 0, End: -1 }[event.key];
    if (target === undefined || event.altKey) return;
    event.preventDefault();
    const button = [...event.currentTarget.querySelectorAll("button")].at(target);
    button?.focus();
    button?.click();
  };
  return (
    <div class="tabs" role="tablist" aria-label={label} onKeyDown={onKeyDown}>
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
