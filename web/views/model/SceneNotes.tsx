import type { ComponentChildren } from "preact";
import type { ShownClip, ShownScene } from "../../../wasm/types.ts";
import { Icon } from "../../components/Icon.tsx";
import { counted, grouped, sentence } from "../../format.ts";

const MOST_NAMED = 200;

function listed(names: string[]): string {
  const more = names.length - MOST_NAMED;
  return `${names.slice(0, MOST_NAMED).join(", ")}${more > 0 ? ` and ${grouped(more)} more` : ""}.`;
}

function Note({ kind, children }: { kind: "note" | "warning"; children: ComponentChildren }) {
  return (
    <p class={`message ${kind}`}>
      <Icon name={kind} label={kind} />
      <span>{children}</span>
    </p>
  );
}

/** What the picture lacks, and why. */
export function SceneNotes({
  scene: { missing, diagnostics },
  clip,
}: {
  scene: ShownScene;
  clip: ShownClip | undefined;
}) {
  const { unbound = [], unplayed = [] } = clip ?? {};
  if (missing.length + diagnostics.length + unbound.length + unplayed.length === 0) return null;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it.
    <section class="scene-notes" aria-label="What is not shown" tabIndex={0}>
      {missing.length > 0 && (
        <Note kind="note">
          Not found in what is open: {listed(missing.map(({ name, purpose }) => `${name} (${purpose})`))}
        </Note>
      )}
      {unbound.length > 0 && (
        <Note kind="warning">
          The model has nothing for {counted(unbound.length, "track")}: {listed(unbound)}
        </Note>
      )}
      {unplayed.length > 0 && <Note kind="note">Not played here, but plotted with the clip: {listed(unplayed)}</Note>}
      {diagnostics.map(({ message }, index) => (
        <Note key={index} kind="warning">
          {sentence(message)}
        </Note>
      ))}
    </section>
  );
}
