import { startSearch } from "../reports/search.ts";
import { followLink } from "../state/links.ts";
import { attempt } from "../state/notices.ts";
import { go, type Spot } from "../state/place.ts";
import { SAMPLE_NAME, SAMPLE_PASSWORD } from "../state/sample.ts";

const DATA = "Contents/addins/lantern_ashmere/core/data";

function entry(name: string, spot: Spot = {}) {
  return () => followLink({ file: SAMPLE_NAME, entry: name, ...spot });
}

async function fixConflict() {
  go({ panel: "conflicts" });
  await (await import("../mods/FixDialog.tsx")).showFixDialog({ patch: { name: "lnt_sword.uti", picks: [] } });
}

const STOPS: [title: string, text: string, go: () => unknown][] = [
  ["An item", "Its card, in the game’s words. Click the cost to change it.", entry("lnt_lantern.uti")],
  ["A save", "Party, inventory, quests and money, each of them editable.", entry("Ashmere.das")],
  ["A conflict", "Two swords of one name: which wins, and how they differ.", () => go({ panel: "conflicts" })],
  ["Its fix", "A patch that takes the best of both swords.", fixConflict],
  ["A script", "Compiled, and shown as source again.", entry("lnt_lantern.ncs")],
  [
    "Fields and bytes",
    "All that is in a file, and where it lies.",
    entry(`${DATA}/lantern.erf/lnt_sword.uti`, { view: "fields", field: "Cost" }),
  ],
  ["An encrypted archive", `Its password is ${SAMPLE_PASSWORD}.`, entry(`${DATA}/lantern_bonus.erf/lnt_ring.uti`)],
  ["A table", "Its columns explained, and its numbers named.", entry("apr_base_lnt.gda")],
  ["A conversation", "With its text from the talk table, in two languages.", entry("lnt100cr_keeper.dlg")],
  ["A texture", "Zoom in, and look at each colour channel.", entry("ico_lnt_lantern.dds")],
  ["A model", "Textured, with its collision shapes.", entry("w_lsw_lnt_0.mmh")],
  [
    "An animation",
    "A skinned creature that plays its clip.",
    entry("c_lnt_wyrm_0.mmh", { part: ["c_lnt_wyrm.sway.ani"] }),
  ],
  ["An effect", "How its particles change as they age.", entry("fxp_lnt_flame.mmh", { view: "curves" })],
  [
    "References",
    "From an item to its icon, strings and model.",
    entry(`${DATA}/lantern.erf/lnt_sword.uti`, { view: "references" }),
  ],
  [
    "A search",
    "Find a spoken line in everything that is open.",
    () => startSearch({ text: "lantern", field: "", type: "" }),
  ],
];

/** What there is to see in the sample. */
export function Tour() {
  return (
    <div class="page">
      <h2>The Lantern of Ashmere</h2>
      <p>
        This small add-in is invented, and has one of everything. Choose any of its files, or start with one of these.
      </p>
      <div class="tour">
        {STOPS.map(([title, text, run]) => (
          <button key={title} type="button" onClick={() => attempt(run)}>
            <b>{title}</b>
            <span class="hint">{text}</span>
          </button>
        ))}
      </div>
    </div>
  );
}
