import type { ComponentChildren } from "preact";
import { Icon } from "../components/Icon.tsx";
import { Menu } from "../components/Menu.tsx";
import { recent, reopen } from "../memory/recent.ts";
import { attempt } from "../state/notices.ts";
import { addFiles } from "../state/opening.ts";
import { fromHandles, fromInput } from "../transfer/incoming.ts";

function open({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
  const list = input.files;
  // With another list in its place, the same file can be chosen again, and this one need not be copied.
  input.files = new DataTransfer().files;
  if (list?.length) attempt(() => addFiles(fromInput(list)));
}

function FileButton({ id, folder, children }: { id: string; folder?: boolean; children: ComponentChildren }) {
  return (
    <label class="button">
      {children}
      <input id={id} class="unseen" type="file" multiple onChange={open} {...(folder && { webkitdirectory: true })} />
    </label>
  );
}

export function clickInput(id: "open-files" | "open-folder") {
  document.getElementById(id)?.click();
}

/** One that is chosen so can be remembered, where the browser has the picker. */
export async function chooseFolder() {
  if (!window.showDirectoryPicker) return clickInput("open-folder");
  await addFiles(fromHandles([await window.showDirectoryPicker({ id: "open" })]));
}

async function chooseFilesToRemember() {
  await addFiles(fromHandles((await window.showOpenFilePicker?.({ multiple: true })) ?? []));
}

export function OpenButtons() {
  return (
    <>
      <FileButton id="open-files">
        <Icon name="file" />
        <span class="wide-only">Open files</span>
      </FileButton>
      {window.showDirectoryPicker ? (
        <>
          {/* The picker asks more kindly than the input, which speaks of uploading, but it refuses system folders. */}
          <Menu
            label="Open folder"
            icon="folder"
            items={[
              { label: "A mod or documents folder…", run: chooseFolder },
              { label: "A game folder under Program Files…", run: () => clickInput("open-folder") },
              { label: "Files, to be remembered…", run: chooseFilesToRemember },
              ...recent.value.map((one, at) => ({
                label: `Again: ${one.handle.name}`,
                apart: at === 0,
                run: () => reopen([one]),
              })),
            ]}
          />
          <input id="open-folder" hidden type="file" onChange={open} {...{ webkitdirectory: true }} />
        </>
      ) : (
        <FileButton id="open-folder" folder>
          <Icon name="folder" />
          <span class="wide-only">Open folder</span>
        </FileButton>
      )}
    </>
  );
}
