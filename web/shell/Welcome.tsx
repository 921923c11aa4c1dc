import { Icon } from "../components/Icon.tsx";
import { openNewArchiveDialog } from "../editing/open-dialogs.ts";
import { awaitedLink } from "../state/links.ts";
import { attempt } from "../state/notices.ts";
import { openSample, SAMPLE_NAME } from "../state/sample.ts";
import { clickInput } from "./OpenButtons.tsx";

const ABILITIES = [
  [
    "Look inside",
    "ERF, RIM and DAZIP archives; items, tables, talk tables, conversations, textures, models and saves.",
  ],
  ["Search a whole install", "Find any value or spoken line, follow references, and see which mod wins a conflict."],
  ["Extract, edit, pack", "Change a value or build an ERF. You always get a new file: yours are never touched."],
];

/** Tells whoever has followed a link which file it needs. */
export function AwaitedFile() {
  const link = awaitedLink.value;
  if (!link || link.file === SAMPLE_NAME) return null;
  return (
    <p class="message note awaited" role="status">
      <Icon name="link" />
      <span>
        This link points{" "}
        {link.entry ? (
          <>
            at <bdi>{link.entry}</bdi> in
          </>
        ) : (
          "into"
        )}{" "}
        <b>
          <bdi>{link.file}</bdi>
        </b>
        . Drop your copy of that file here to go there.
      </span>
    </p>
  );
}

export function Welcome() {
  return (
    <main class="welcome">
      <div class="drop-zone">
        <img src="icon.svg" alt="" width={64} height={64} />
        <h2>Look inside Dragon Age game and mod files</h2>
        <p>Drop an archive, a loose file or a whole game folder anywhere on this page.</p>
        <AwaitedFile />
        <div class="actions">
          <button type="button" class="primary" onClick={() => clickInput("open-files")}>
            Choose files
          </button>
          <button type="button" onClick={() => attempt(openSample)}>
            Try a sample
          </button>
          <button type="button" onClick={() => attempt(() => openNewArchiveDialog())}>
            Pack an ERF
          </button>
        </div>
      </div>
      <dl class="abilities">
        {ABILITIES.map(([title, text]) => (
          <div key={title}>
            <dt>{title}</dt>
            <dd>{text}</dd>
          </div>
        ))}
      </dl>
      <p class="hint">
        It also opens Neverwinter Nights and KotOR archives, Fallout NIF and Mount &amp; Blade BRF files.
      </p>
    </main>
  );
}
