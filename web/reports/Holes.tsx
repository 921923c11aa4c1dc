import { Icon } from "../components/Icon.tsx";
import { sentence } from "../format.ts";
import { foldersWithHoles } from "../memory/recent.ts";
import { closeAsking } from "../shell/closing.tsx";
import { attempt } from "../state/notices.ts";
import { addFiles } from "../state/opening.ts";
import { openScope } from "../state/place.ts";
import { chooseFiles, fromInput } from "../transfer/incoming.ts";
import { holesIn } from "./report.ts";

async function chooseAgain(folder: string) {
  const files = await chooseFiles({ webkitdirectory: true });
  if (files.length === 0 || !(await closeAsking(`dir:${folder}`))) return;
  await addFiles(fromInput(files));
  openScope("");
}

/** Warns where an answer about the game rests on a folder that the browser may not have listed whole. */
export function Holes() {
  return (
    <>
      {foldersWithHoles.value.map((folder) => (
        <p key={folder} class="message warning">
          <Icon name="warning" />
          <span>
            {sentence(holesIn(folder))} If you order your mods with such names, drop the folder on this page, or{" "}
            <button type="button" class="link" onClick={() => attempt(() => chooseAgain(folder))}>
              choose it in the way that shows everything
            </button>
            .
          </span>
        </p>
      ))}
    </>
  );
}
