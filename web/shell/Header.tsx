import { Icon, IconButton } from "../components/Icon.tsx";
import { Menu } from "../components/Menu.tsx";
import { EditButtons } from "../editing/EditButtons.tsx";
import { openNewArchiveDialog } from "../editing/open-dialogs.ts";
import { sources } from "../state/files.ts";
import { openSample } from "../state/sample.ts";
import { saveSettings, settings } from "../state/settings.ts";
import { closeAsking } from "./closing.tsx";
import { OpenButtons } from "./OpenButtons.tsx";
import { showPalette } from "./Palette.tsx";
import { PlaythroughChoice } from "./PlaythroughChoice.tsx";
import { showShortcuts } from "./shortcuts.tsx";

function switchTheme() {
  const current = settings.value.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  saveSettings({ theme: current === "dark" ? "light" : "dark" });
}

export function Header() {
  const hasFiles = sources.value.files > 0;
  return (
    <header class="top">
      <h1>
        <img src="icon.svg" alt="" width={22} height={22} />
        Erfscope
      </h1>
      <OpenButtons />
      <span class="spring" />
      {hasFiles && (
        <button type="button" class="search-button" onClick={showPalette}>
          <Icon name="search" />
          <span>Search everything…</span>
          <kbd>Ctrl+K</kbd>
        </button>
      )}
      <span class="spring" />
      <EditButtons />
      {hasFiles && <PlaythroughChoice />}
      <IconButton icon="theme" label="Switch between light and dark" onClick={switchTheme} />
      <Menu
        label="Menu"
        icon="more"
        compact
        items={[
          { label: "New archive…", run: () => openNewArchiveDialog() },
          { label: "Open the sample", run: openSample },
          hasFiles && { label: "Close everything", run: () => closeAsking("") },
          { label: "Keyboard shortcuts", apart: true, run: showShortcuts },
        ]}
      />
    </header>
  );
}
