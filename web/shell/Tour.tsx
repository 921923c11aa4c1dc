import { startSearch } from "../reports/search.ts";
import { followLink } from "../state/links.ts";
import { attempt } from "../state/notices.ts";
import { go, type Tab } from "../state/place.ts";
import { SAMPLE_NAME, SAMPLE_PASSWORD } from "../state/sample.ts";

const DATA = "Contents/addins/lantern_ashmere/core/data";

function entry(name: string, view?: Tab, field?: string) {
  return () => followLink({ file: SAMPLE_NAME, entry: name, view, field });
}

const STOPS: [title: string, text: string, go: () => unknown][] = [
  [
    "An item",
    "Each field with its bytes. Double-click the cost to change it.",
    entry(`${DATA}/lantern.erf/lnt_sword.uti`, "fields", "Cost"),
  ],
  ["An encrypted archive", `Its password is ${SAMPLE_PASSWORD}.`, entry(`${DATA}/lantern_bonus.erf/lnt_ring.uti`)],
  ["A table", "Columns explained, bit fields spelled out.", entry("apr_base_lnt.gda")],
  ["A conversation", "With its text from the talk table, in two languages.", entry("lnt100cr_keeper.dlg")],
  ["A texture", "Zoom, channels and mip levels.", entry("ico_lnt_lantern.dds")],
  ["A model", "Textured, with its collision shapes.", entry("w_lsw_lnt_0.mmh")],
  ["An animation", "A skinned creature that plays its clip.", entry("c_lnt_wyrm_0.mmh")],
  ["An effect", "An emitter’s settings and its age map.", entry("fxp_lnt_flame.mmh", "curves")],
  ["A save", "Character, party and money at a glance.", entry("Ashmere.das")],
  [
    "References",
    "From an item to its icon, strings and model.",
    entry(`${DATA}/lantern.erf/lnt_sword.uti`, "references"),
  ],
  [
    "A search",
    "Find a spoken line in everything that is open.",
    () => startSearch({ text: "lantern", field: "", type: "" }),
  ],
  ["A conflict", "Two swords of one name: which wins, and how they differ.", () => go({ panel: "conflicts" })],
];

/** What there is to see in the sample. */
export function Tour() {
  return (
    <div class="page">
      <h2>The Lantern of Ashmere</h2>
      <p>This small add-in is invented, and has one of everything. Choose any entry, or start with one of these.</p>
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
