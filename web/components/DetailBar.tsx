import type { ComponentChildren } from "preact";
import "./detail-bar.css";

/** Below a list whose rows are cut short: the selected one in full. */
export function DetailBar({
  label,
  action,
  children,
}: {
  label: string;
  action?: ComponentChildren;
  children: ComponentChildren;
}) {
  return (
    <section class="detail-bar" aria-label={label}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it. */}
      <div class="detail" aria-live="polite" tabIndex={0}>
        {children}
      </div>
      {action}
    </section>
  );
}
