// What people come to do, and where the files for it are.
import type { ComponentChildren } from "preact";
import { Dialog } from "../components/Dialog.tsx";
import type { IconName } from "../components/Icon.tsx";
import { openNewArchiveDialog } from "../editing/open-dialogs.ts";
import { loadMaking } from "../making/MakeButtons.tsx";
import { install, reopen } from "../memory/recent.ts";
import { showDialog } from "../state/dialogs.ts";
import { engine } from "../state/engine.ts";
import { attempt } from "../state/notices.ts";
import { addFiles, lastOpened, topOf } from "../state/opening.ts";
import { openScope, place, show } from "../state/place.ts";
import { chooseFiles, fromInput } from "../transfer/incoming.ts";
import { chooseFolder, clickInput } from "./OpenButtons.tsx";

const DOCUMENTS = "Documents\\BioWare\\Dragon Age";
const DOCUMENTS_ON_MAC = "~/Documents/BioWare/Dragon Age";
const GAME_FOLDERS = {
  Steam: "C:\\Program Files (x86)\\Steam\\steamapps\\common\\Dragon Age Ultimate Edition",
  GOG: "C:\\GOG Games\\Dragon Age Origins",
  "EA app": "C:\\Program Files\\EA Games\\Dragon Age",
  macOS: "Inside the game’s app: right-click it, and choose Show Package Contents",
};

function Folders({ paths }: { paths: Record<string, string> }) {
  return (
    <dl class="folders">
      {Object.entries(paths).map(([system, path]) => (
        <div key={system}>
          <dt>{system}</dt>
          <dd>{/[\\/]/.test(path) ? <code>{path}</code> : path}</dd>
        </div>
      ))}
    </dl>
  );
}

export function DocumentsFolders({ below = "" }: { below?: string }) {
  const under = (root: string, slash: string) => (below ? root + slash + below : root);
  return <Folders paths={{ Windows: under(DOCUMENTS, "\\"), macOS: under(DOCUMENTS_ON_MAC, "/") }} />;
}

export function GameFolders() {
  return <Folders paths={GAME_FOLDERS} />;
}

interface Step {
  text: ComponentChildren;
  button: string;
  run(): unknown;
}

/** With `staysOpen`, the steps are all to be taken. Otherwise one is chosen. */
function showSteps(title: string, steps: Step[], staysOpen = false) {
  return showDialog((close) => (
    <Dialog title={title} class="wide" close={close}>
      <div class="form">
        {steps.map(({ text, button, run }) => (
          <section key={button} class="step">
            {text}
            <button
              type="button"
              onClick={() => {
                if (!staysOpen) close();
                attempt(run);
              }}
            >
              {button}
            </button>
          </section>
        ))}
        {staysOpen && (
          <div class="buttons">
            <button type="button" class="primary" onClick={() => close()}>
              Done
            </button>
          </div>
        )}
      </div>
    </Dialog>
  ));
}

async function checkInstall() {
  if (install.value.length > 0) await reopen(install.value);
  const { hasInstall, hasDocuments } = await engine.overview();
  if (install.value.length > 0 && hasDocuments) return openScope("");
  const documents = {
    text: (
      <>
        <h3>Your mods and saves</h3>
        <DocumentsFolders />
        <p class="hint">Documents may be inside OneDrive. For Dragon Age II, the folder is Dragon Age 2.</p>
      </>
    ),
    button: "Choose the folder in Documents…",
    run: chooseFolder,
  };
  const game = {
    text: (
      <>
        <h3>The game itself, to compare the mods with</h3>
        <GameFolders />
        <p class="hint">The browser may speak of uploading. Nothing is uploaded: the files are read where they are.</p>
      </>
    ),
    button: "Choose the game’s folder…",
    run: () => clickInput("open-folder"),
  };
  await showSteps("Check my install", hasInstall ? [documents] : [documents, game], true);
  if (place.value.scope !== "") openScope("");
}

async function tryDownload() {
  const files = await chooseFiles({});
  if (files.length === 0) return;
  // A browser asks for leave only just after a click, so a refusal here becomes a notice with a button.
  if (!(await engine.switches()).isInstall) await reopen(install.value);
  await addFiles(fromInput(files));
  const id = String(lastOpened.value?.files[0]?.id);
  show({ scope: place.value.scope === id ? id : "", preview: id });
}

function editSave() {
  const text = (
    <>
      <p>Choose the Characters folder to see all of your saves, or the folder of one slot.</p>
      <DocumentsFolders below="Characters" />
    </>
  );
  return showSteps("Edit a save", [{ text, button: "Choose the folder…", run: chooseFolder }]);
}

async function packAddIn() {
  const files = await chooseFiles({ webkitdirectory: true });
  if (files.length === 0) return;
  await addFiles(fromInput(files));
  await (await loadMaking()).packDazip(topOf(lastOpened.value?.files[0]?.path ?? ""));
}

function buildMod() {
  return showSteps("Build a mod", [
    {
      text: <p>Make a game table (GDA) of a spreadsheet, a talk table of a CSV, or a texture of a picture.</p>,
      button: "Choose the file…",
      run: () => clickInput("open-files"),
    },
    {
      text: <p>Put loose files into one archive, for override.</p>,
      button: "Pack an ERF…",
      run: () => openNewArchiveDialog(),
    },
    {
      text: (
        <>
          <p>Make an installable DAZIP of an add-in’s folder. The toolset exports add-ins to:</p>
          <DocumentsFolders below="AddIns" />
        </>
      ),
      button: "Choose the add-in’s folder…",
      run: packAddIn,
    },
  ]);
}

export const JOBS: { title: string; icon: IconName; text: string; run(): unknown }[] = [
  {
    title: "Look inside a file",
    icon: "file",
    text: "An ERF or DAZIP, an item, a table, a script, a texture or a model.",
    run: () => clickInput("open-files"),
  },
  {
    title: "Check my install",
    icon: "shield",
    text: "Which mod wins, what clashes, and why a mod does not work.",
    run: checkInstall,
  },
  {
    title: "Try a download",
    icon: "download",
    text: "See what a ZIP, 7z, RAR or DAZIP would do before you install it.",
    run: tryDownload,
  },
  {
    title: "Edit a save",
    icon: "edit",
    text: "Money, stats, talents, items and faces. You get a new slot.",
    run: editSave,
  },
  {
    title: "Build a mod",
    icon: "archive",
    text: "Make tables and textures, and pack an ERF or a DAZIP.",
    run: buildMod,
  },
];
