// Line icons on a 16-pixel grid.
const PATHS = {
  archive: "M2 3h12v3H2zM3 6v7h10V6M6.5 9h3",
  caret: "M6 4l4 4-4 4",
  check: "M3 8.5l3.5 3.5 6.5-7.5",
  close: "M4 4l8 8M12 4l-8 8",
  copy: "M6 6h7.5v7.5H6zM10 6V2.5H2.5V10H6",
  down: "M4 6l4 4 4-4",
  download: "M8 2v8M5 7l3 3 3-3M3 13.5h10",
  edit: "M3 13l.7-3L11 2.7 13.3 5 6 12.3z",
  error: "M8 2a6 6 0 100 12A6 6 0 008 2zM6 6l4 4M10 6l-4 4",
  expand: "M5 6l3-3 3 3M5 10l3 3 3-3",
  collapse: "M5 3l3 3 3-3M5 13l3-3 3 3",
  file: "M4 2h5l3 3v9H4zM9 2v3h3",
  folder: "M2 3.5h4.5L8 5.5h6v7H2z",
  grid: "M2.5 2.5h4.5v4.5H2.5zM9 2.5h4.5v4.5H9zM2.5 9h4.5v4.5H2.5zM9 9h4.5v4.5H9z",
  layers: "M8 2.5l6 3-6 3-6-3zM2 8l6 3 6-3M2 10.5l6 3 6-3",
  link: "M7 9a2.5 2.5 0 003.6 0l2.3-2.3a2.5 2.5 0 00-3.6-3.6L8.5 4M9 7a2.5 2.5 0 00-3.6 0L3.1 9.3a2.5 2.5 0 003.6 3.6l.8-.9",
  lock: "M4 7.5h8v6H4zM5.5 7.5V5a2.5 2.5 0 015 0v2.5",
  model: "M8 2l5.5 3v6L8 14l-5.5-3V5zM2.5 5L8 8l5.5-3M8 8v6",
  more: "M3.5 8h.1M8 8h.1M12.5 8h.1",
  note: "M8 2a6 6 0 100 12A6 6 0 008 2zM8 7.5V11M8 5v.1",
  picture: "M2 3h12v10H2zM2 11l3.5-3.5 3 3 2-2L14 12M10.5 6h.1",
  redo: "M10 3l3 3-3 3M13 6H6.5a3.5 3.5 0 000 7H9",
  script: "M5.5 4.5L2 8l3.5 3.5M10.5 4.5L14 8l-3.5 3.5",
  search: "M7 2.5a4.5 4.5 0 100 9 4.5 4.5 0 000-9zM10.5 10.5L14 14",
  shield: "M8 2l5 1.8V8c0 3-2.2 5-5 6-2.8-1-5-3-5-6V3.8zM6 8l1.5 1.5L10.3 6.5",
  sound: "M2.5 6v4H5l3.5 3V3L5 6zM11 5.5a3.5 3.5 0 010 5",
  speech: "M2.5 3h11v7.5H7L4 13v-2.5H2.5z",
  table: "M2 3h12v10H2zM2 6.5h12M6.5 3v10",
  theme: "M8 2a6 6 0 100 12A6 6 0 008 2zM8 2v12M8 5.5h4.5M8 8h6M8 10.5h4.5",
  undo: "M6 3L3 6l3 3M3 6h6.5a3.5 3.5 0 010 7H7",
  up: "M4 10l4-4 4 4",
  warning: "M8 2.5l6 11H2zM8 6.5V10M8 11.8v.1",
};

export type IconName = keyof typeof PATHS;

/** With a label it speaks for itself; without, it only decorates. */
export function Icon({ name, label }: { name: IconName; label?: string }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 16 16" role="img" aria-label={label} aria-hidden={!label}>
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ButtonProps {
  icon: IconName;
  label: string;
  onClick(): void;
  disabled?: boolean;
  pressed?: boolean;
}

export function IconButton({ icon, label, pressed, ...rest }: ButtonProps) {
  return (
    <button type="button" class="quiet square" title={label} aria-label={label} aria-pressed={pressed} {...rest}>
      <Icon name={icon} />
    </button>
  );
}
