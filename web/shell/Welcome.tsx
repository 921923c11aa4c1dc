import { Icon, IconButton } from "../components/Icon.tsx";
import { counted, dateAndTime } from "../format.ts";
import { forgetEverything } from "../memory/forget.tsx";
import { discardChanges, keptChanges } from "../memory/kept-changes.ts";
import { forgetRecent, recent, reopen } from "../memory/recent.ts";
import { attempt } from "../state/notices.ts";
import { openSample } from "../state/sample.ts";
import { AwaitedFile } from "./AwaitedFile.tsx";
import { clickInput } from "./OpenButtons.tsx";
import { DocumentsFolders, GameFolders, JOBS } from "./user-jobs.tsx";

function Remembered() {
  if (recent.value.length + keptChanges.value.length === 0) return null;
  return (
    <section class="remembered" aria-label="Last time">
      <h3>Last time</h3>
      <ul>
        {keptChanges.value.map(({ id, name, count, time }) => (
          <li key={id}>
            <Icon name="edit" />
            <span>
              <bdi>{name}</bdi> had {counted(count, "unsaved change")} on {dateAndTime(time)}. Open it to bring them
              back.
            </span>
            <button type="button" class="link" onClick={() => attempt(() => discardChanges(id))}>
              Discard
            </button>
          </li>
        ))}
        {recent.value.map((one) => (
          <li key={one.id}>
            <Icon name={one.handle.kind === "file" ? "file" : "folder"} />
            <button type="button" class="link wraps" onClick={() => attempt(() => reopen([one]))}>
              <bdi>{one.handle.name}</bdi>
            </button>
            <span class="hint">{one.halves.length > 0 ? "your install" : dateAndTime(one.time)}</span>
            <IconButton
              icon="close"
              label={`Forget ${one.handle.name}`}
              onClick={() => attempt(() => forgetRecent(one))}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Welcome() {
  return (
    <main class="welcome">
      <div class="drop-zone">
        <h2>For modders and players of Dragon Age: Origins</h2>
        <p>Drop a file, a mod, a save or your whole install anywhere on this page. Your files are never changed.</p>
        <AwaitedFile />
        <div class="actions">
          <button type="button" class="primary" onClick={() => clickInput("open-files")}>
            Choose files
          </button>
          <button type="button" onClick={() => attempt(openSample)}>
            Try a sample
          </button>
        </div>
      </div>
      <Remembered />
      <div class="tour">
        {JOBS.map(({ title, icon, text, run }) => (
          <button key={title} type="button" onClick={() => attempt(run)}>
            <b>
              <Icon name={icon} /> {title}
            </b>
            <span class="hint">{text}</span>
          </button>
        ))}
        <a class="button" href="manual-using.html" target="erfscope-manual">
          <b>
            <Icon name="note" /> Read the manual
          </b>
          <span class="hint">It is part of the app, and works offline.</span>
        </a>
      </div>
      <details>
        <summary>Where are my files?</summary>
        <h3>Mods and saves</h3>
        <DocumentsFolders />
        <h3>The game, where it is usually installed</h3>
        <GameFolders />
      </details>
      <p class="hint">
        It also opens files of Awakening, Dragon Age II, Neverwinter Nights, KotOR, Fallout and Mount &amp; Blade.{" "}
        <button type="button" class="link" onClick={() => attempt(forgetEverything)}>
          Forget everything…
        </button>
      </p>
    </main>
  );
}
