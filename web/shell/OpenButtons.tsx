import type { ComponentChildren } from "preact";
import { Icon } from "../components/Icon.tsx";
import { Menu } from "../components/Menu.tsx";
import { addFiles } from "../state/files.ts";
import { attempt } from "../state/notices.ts";
import { fromHandles, fromInput } from "../transfer/incoming.ts";

function open({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
  const files = [...(input.files ?? [])];
  // The same file can then be chosen again.
  input.value = "";
  if (files.length > 0) attempt(() => addFiles(() => fromInput(files)));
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

async function pickFolder() {
  const folder = await window.showDirectoryPicker?.({ id: "open" });
  if (folder) await addFiles((signal) => fromHandles([folder], signal));
}

export function OpenButtons() {
  return (
    <>
      <FileButton id="open-files">
        <Icon name="file" />
        Open files
      </FileButton>
      {window.showDirectoryPicker ? (
        <>
          {/* The picker asks more kindly than the input, which speaks of uploading, but it refuses system folders. */}
          <Menu
            label="Open folder"
            icon="folder"
            items={[
              { label: "A mod or documents folder…", run: pickFolder },
              { label: "A game folder under Program Files…", run: () => clickInput("open-folder") },
            ]}
          />
          <input id="open-folder" hidden type="file" onChange={open} {...{ webkitdirectory: true }} />
        </>
      ) : (
        <FileButton id="open-folder" folder>
          <Icon name="folder" />
          Open folder
        </FileButton>
      )}
    </>
  );
}
