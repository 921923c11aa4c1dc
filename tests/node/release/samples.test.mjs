// Real files, against the release's answers. The files are not the project's to publish, so only checksums are kept.
import { join } from "node:path";
import { folderWith, samples } from "../../support/inputs.mjs";
import { withSamples } from "../run.mjs";
import { api, recordedTests } from "./recording.mjs";
import { checksum, checksumsIn, exportSummary } from "./summaries.mjs";

const recorded = recordedTests("samples", withSamples);

/** Other members are left out of a checksum, since later releases may add them. */
const TREE_MEMBERS = ["format", "root", "name", "id", "type", "value", "fields", "items", "link", "error"];
const ENTRY_MEMBERS = ["name", "size", "type", "offset", "storedSize"];

const MOD = "dragon-age/mod/core/override";
const SCRIPTS = "dragon-age/mod/module/override/toolsetexport";

// No whole save is here: the release misreads its lists of vectors.
const EXPORTS = {
  [`${MOD}/toolsetexport/arc_sbow_pnx7.uti`]: ["json", "xml"],
  [`${MOD}/toolsetexport/arc_archid_c_en-us.tlk`]: ["json", "csv"],
  [`${MOD}/item_sets_arc.GDA`]: ["json", "csv"],
  [`${MOD}/Phoenix/Models/w_dgr_pnxhrt_0.mmh`]: ["json", "xml", "glb"],
  [`${MOD}/Phoenix/Models/w_dgr_pnxhrt_0.phy`]: ["json"],
  [`${MOD}/Phoenix/Models/w_dgr_pnxhrt.mao`]: ["json", "txt"],
  [`${MOD}/Phoenix/Textures/w_sbw_pnxhrt_0d.dds`]: ["png"],
  [`${MOD}/Phoenix/Textures/w_sbw_pnxhrt_0n.dds`]: ["png"],
  [`${MOD}/Phoenix/Icons/ico_arc_pnx_bow7.dds`]: ["png"],
  [`${SCRIPTS}/arc_ar_bhmfade.ncs`]: ["txt"],
  [`${SCRIPTS}/arc_ar_bhmfade.nss`]: ["txt"],
  "dragon-age/level/oth999d.arl": ["json"],
  "dragon-age/saves/Lia-Slot_5/CastleCousland3.das.met": ["json"],
  "dragon-age/xml/AddIns.xml": ["json"],
  "peer-tests/gff3-types.gff": ["json"],
  "peer-tests/gff4-values.gff": ["json"],
  "peer-tests/gff41-shared.gff": ["json"],
  "peer-tests/v05.tlk": ["csv"],
  "peer-tests/binary.2da": ["csv"],
  "nif/falloutnv_goldbar.nif": ["json", "glb"],
  "brf/pw_doors.brf": ["json", "glb"],
};

for (const [path, kinds] of Object.entries(EXPORTS)) {
  recorded(`convert ${path}`, async () => {
    const resource = await api.open(join(samples, path), { with: [join(samples, MOD)] });
    const checksumOf = (kind) => {
      const summary = exportSummary(kind, resource.convert(kind).bytes);
      return checksum(JSON.stringify(summary, kind === "json" ? TREE_MEMBERS : undefined));
    };
    return Object.fromEntries(kinds.map((kind) => [kind, checksumOf(kind)]));
  });
}

const ARCHIVES = [
  "dragon-age/level/oth999d_0.rim",
  "dragon-age/Party_Picker_20231124.dadbdata",
  "aurora/module.mod",
  "aurora/capsule.rim",
  "aurora/test.hak",
  "peer-tests/v11.erf",
  "peer-tests/v22-deflate1.erf",
  "peer-tests/v30-nameless.erf",
];

for (const path of ARCHIVES) {
  recorded(`list and extract ${path}`, async () => {
    const archive = await api.open(join(samples, path));
    const folder = folderWith();
    await archive.extract(folder);
    return {
      entries: checksum(JSON.stringify(archive.entries(), ENTRY_MEMBERS)),
      files: checksum(checksumsIn(folder).join()),
    };
  });
}

recorded("the party of a save", async () => {
  const save = await api.open(join(samples, "dragon-age/saves/Lia-Slot_5/CastleCousland3.das"));
  return checksum(JSON.stringify(JSON.parse(save.getJson("SAVEGAME_PARTYLIST")), TREE_MEMBERS));
});

recorded("a search of the mod", async () => {
  const { findings } = await (await api.openAll([join(samples, "dragon-age/mod")])).search("phoenix");
  // The names of the rows that numbers point to have become searchable since.
  const ofValues = findings.filter(({ text }) => !/^[^“].* \(\d+\)$/.test(text));
  return checksum(JSON.stringify(ofValues, ["kind", "name", "field", "line", "row", "label", "text"]));
});
