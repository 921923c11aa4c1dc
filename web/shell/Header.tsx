import { useAnswer } from "../components/hooks.ts";
import { Icon, IconButton } from "../components/Icon.tsx";
import { Menu } from "../components/Menu.tsx";
import { EditButtons } from "../editing/EditButtons.tsx";
import { openNewArchiveDialog } from "../editing/open-dialogs.ts";
import { engine, refresh } from "../state/engine.ts";
import { sources } from "../state/files.ts";
import { attempt } from "../state/notices.ts";
import { openSample } from "../state/sample.ts";
import { saveSettings, settings } from "../state/settings.ts";
import { closeAsking } from "./closing.tsx";
import { OpenButtons } from "./OpenButtons.tsx";
import { showPalette } from "./Palette.tsx";
import { showShortcuts } from "./shortcuts.tsx";

function switchTheme() {
  const current = settings.value.theme ?? (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  saveSettings({ theme: current === "dark" ? "light" : "dark" });
}

function LanguageChoice() {
  const languages = useAnswer(() => engine.languages(), []).value;
  if (!languages || languages.all.length < 2) return null;
  const choose = (language: string) => attempt(() => engine.chooseLanguage({ language }).then(refresh));
  return (
    <select
      aria-label="Language of the talk tables"
      title="Language of the talk tables"
      value={languages.chosen}
      onChange={(event) => choose(event.currentTarget.value)}
    >
      {languages.all.map((language) => (
        <option key={language}>{language}</option>
      ))}
    </select>
  );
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
      <LanguageChoice />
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
