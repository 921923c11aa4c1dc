// Making the game's files of other programs' files.
import { pack } from "../../wasm/browser/jobs.ts";
import type { Address, ImportFormat, Pixels, TalkKind } from "../../wasm/types.ts";
import { ask } from "../components/ask.tsx";
import { counted } from "../format.ts";
import { changeResource } from "../state/edits.ts";
import { engine, pool } from "../state/engine.ts";
import { addHidden, withNewFile } from "../state/files.ts";
import { runJob } from "../state/jobs.ts";
import { notify } from "../state/notices.ts";
import { chooseFiles } from "../transfer/incoming.ts";
import { saveMade, tellSaved } from "../transfer/made.ts";
import { downloadOutput } from "../transfer/outgoing.ts";
import { showSheetDialog } from "./SheetDialog.tsx";

const PIXELS = {
  "": "DXT1, or DXT5 if it has transparency",
  dxt1: "DXT1",
  dxt5: "DXT5: normal and specular maps",
  uncompressed: "Uncompressed: icons",
};

function makeTexture(address: Address) {
  return ask({
    title: "Make a DDS texture",
    submit: "Save",
    questions: {
      pixels: { label: "Format", choices: PIXELS },
      mipmaps: { label: "With mipmaps, which a model's textures need", isSwitch: true, value: "on" },
    },
    run: async ({ pixels, mipmaps }) =>
      saveMade(
        await engine.importFile({
          address,
          to: "dds",
          pixels: (pixels as Pixels) || undefined,
          mipmaps: mipmaps !== "",
        }),
      ),
  });
}

function makeTalkTable(address: Address) {
  return ask({
    title: "Make a talk table",
    submit: "Save",
    hint: "It takes the columns ID and Text.",
    questions: { kind: { label: "For", choices: { listed: "Origins and Awakening", huffman: "Dragon Age II" } } },
    run: async ({ kind }) => saveMade(await engine.importFile({ address, to: "tlk", talkKind: kind as TalkKind })),
  });
}

export async function make(address: Address, to: ImportFormat) {
  if (to === "gff") return saveMade(await engine.importFile({ address, to }));
  await { gda: showSheetDialog, dds: makeTexture, tlk: makeTalkTable }[to](address);
}

export async function replaceTexture(address: Address) {
  const [source] = await addHidden(await chooseFiles({}));
  if (!source) return;
  const details = await changeResource(() => engine.replaceTexture({ address, source }));
  notify({ kind: details.length > 0 ? "info" : "done", text: "Replaced, in the original's format.", details });
}

export async function packDazip(folder: string) {
  const own = await engine.addInForm({ folder });
  const campaigns = { "Single Player": "Origins", DAO_PRC_EP_1: "Awakening" };
  await ask({
    title: "Pack a DAZIP",
    submit: "Save",
    hint: "What is left empty stays as the folder's Manifest.xml has it.",
    questions: {
      title: { label: "Title", value: own.title },
      uid: { label: "UID, which is also its folder's name", value: own.uid },
      description: { label: "Description" },
      publisher: { label: "Author" },
      version: { label: "Version", value: own.version || "1.0" },
      extendedModule: { label: "Its module folder is for", choices: { "": "As it is, or else Origins", ...campaigns } },
    },
    run(answers) {
      const secondsSince1970 = Math.floor(Date.now() / 1000);
      const form = { ...answers, url: "", priority: "" };
      const name = `${form.uid || own.uid}.dazip`;
      return withNewFile(
        (id) => engine.newDazip({ id, folder, form, secondsSince1970 }),
        async (address) => {
          const { files } = await runJob("Packing", (control) =>
            downloadOutput(name, Number.POSITIVE_INFINITY, (target) =>
              pack(pool, { address, secondsSince1970 }, target, control),
            ),
          );
          await tellSaved(name, ` with ${counted(files, "file")}`);
        },
      );
    },
  });
}
