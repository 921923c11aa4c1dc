import { Icon, IconButton } from "../components/Icon.tsx";
import { Menu } from "../components/Menu.tsx";
import { EditButtons } from "../editing/EditButtons.tsx";
import { openNewArchiveDialog } from "../editing/open-dialogs.ts";
import { forgetEverything } from "../memory/forget.tsx";
import { sources } from "../state/files.ts";
import { openSample } from "../state/sample.ts";
import { closeAsking } from "./closing.tsx";
import { openManual, switchTheme } from "./commands.ts";
import { OpenButtons } from "./OpenButtons.tsx";
import { showPalette } from "./Palette.tsx";
import { PlaythroughChoice } from "./PlaythroughChoice.tsx";
import { showShortcuts } from "./shortcuts.tsx";
import { JOBS } from "./user-jobs.tsx";

export function Header() {
  const hasFiles = sources.value.files > 0;
  return (
    <header class="top">
      <h1>
        <img src="icon.svg" alt="" width={22} height={22} />
        <span class="wide-only">Erfscope</span>
      </h1>
      <OpenButtons />
      <span class="spring" />
      {hasFiles && (
        <button type="button" class="search-button" onClick={() => showPalette()}>
          <Icon name="search" />
          <span class="wide-only">Search everything…</span>
          <kbd>Ctrl+K</kbd>
        </button>
      )}
      <span class="spring" />
      <div class="top-more">
        <EditButtons />
        {hasFiles && <PlaythroughChoice />}
      </div>
      <span class="theme-button">
        <IconButton icon="theme" label="Switch between light and dark" onClick={switchTheme} />
      </span>
      <Menu
        label="Menu"
        icon="more"
        compact
        items={[
          ...JOBS.slice(1).map(({ title, run }) => ({ label: `${title}…`, run })),
          { label: "New archive…", apart: true, run: () => openNewArchiveDialog() },
          { label: "Open the sample", run: openSample },
          hasFiles && { label: "Close everything", run: () => closeAsking("") },
          { label: "All commands…", keys: "F1", apart: true, run: () => showPalette(">") },
          { label: "Keyboard shortcuts", keys: "?", run: showShortcuts },
          { label: "Manual", run: openManual },
          { label: "Forget everything…", run: forgetEverything },
        ]}
      />
    </header>
  );
}
