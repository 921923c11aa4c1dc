import type { FixRecipe, Found } from "../../wasm/types.ts";
import { fileNameOf } from "../format.ts";
import { attempt } from "../state/notices.ts";
import { show } from "../state/place.ts";

const MERGED = /\.(gda|2da|tlk|ut[icpmt]|are|dlg|plo|mor|gff|stg)$|^chargenmorphcfg\.xml$/i;

function recipeOf({ kind, severity, address, name, label }: Found): FixRecipe | undefined {
  if (severity === "note") return undefined;
  if (["id-clash", "id-too-high", "id-override"].includes(kind))
    return { renumber: { prefix: "", oldId: label.replace("row ", ""), newId: "", sheet: address } };
  const isOfList = kind === "file" && /^addins\.xml$/i.test(name);
  if (isOfList || ["addin-list", "addin-unlisted", "chargen-copies"].includes(kind)) return {};
  const isConflict = kind === "conflict" || kind === "undecided";
  return isConflict && MERGED.test(fileNameOf(name)) ? { patch: { name, picks: [] } } : undefined;
}

/** Nothing for a problem that Erfscope cannot mend. */
export function FixButton({ finding }: { finding: Found }) {
  const recipe = recipeOf(finding);
  if (!recipe && finding.kind !== "still-packed") return null;
  const fix = async () =>
    recipe ? (await import("./FixDialog.tsx")).showFixDialog(recipe) : show({ preview: finding.address });
  return (
    <button type="button" class="small" onClick={() => attempt(fix)}>
      {recipe?.patch ? "Make a patch…" : "Fix…"}
    </button>
  );
}
