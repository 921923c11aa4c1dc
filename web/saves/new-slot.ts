import type { Address } from "../../wasm/types.ts";
import { ask } from "../components/ask.tsx";
import { markSaved } from "../state/edits.ts";
import { engine } from "../state/engine.ts";
import { withNewFile } from "../state/files.ts";
import { notify } from "../state/notices.ts";
import { chooseDestination, destinations, writeBundle } from "../transfer/bundle.ts";

const WHERE = "Documents/BioWare/Dragon Age/Characters, in the character's Saves folder";

export async function saveAsNewSlot(address: Address) {
  const slots = await engine.saveSlots({ scope: "", inAnyFolder: true });
  const own = slots.find((slot) => slot.address === address);
  const names = slots.map(({ folder }) => folder);
  await ask({
    title: "Save as a new slot",
    submit: "Save",
    hint: `A slot is a folder. It goes beside the others in ${WHERE}. The old one stays as it is: keep it, for no save that Erfscope has written has been tried in the game.`,
    questions: {
      title: { label: "Name on the load screen", value: `${own?.title ?? "Save"} (edited)` },
      how: { label: "Write it", choices: destinations("Into the Saves folder, which I choose next") },
    },
    async run({ title, how }) {
      const destination = await chooseDestination(how, "saves");
      const folder = await engine.freeSlotName({ names: [...names, ...destination.taken] });
      await withNewFile(
        (id) => engine.newSlot({ id, address, folder, title }),
        (bundle) => writeBundle(bundle, destination, `${folder}.zip`),
      );
      for (const saved of [address, own?.meta]) if (saved) await markSaved(saved);
      const text = destination.folder
        ? `Saved ${folder} in ${destination.folder.name}. The game finds it in ${WHERE}.`
        : `Saved ${folder}.zip. Unpack it into ${WHERE}. If ${folder} is there already, give the new folder a higher number.`;
      notify({ kind: "info", text });
    },
  });
}
