import type { Description, ImportFormat } from "../../wasm/types.ts";
import { attempt } from "../state/notices.ts";

const LABELS: Record<ImportFormat, string> = {
  gda: "Make GDA…",
  tlk: "Make a talk table…",
  gff: "Make the GFF file",
  dds: "Make a DDS texture…",
};

export const loadMaking = () => import("./making.ts");

export function MakeButtons({
  address,
  imports,
  views = [],
}: Pick<Description, "address" | "imports"> & Partial<Description>) {
  return (
    <>
      {imports.map((to) => (
        <button key={to} type="button" onClick={() => attempt(async () => (await loadMaking()).make(address, to))}>
          {LABELS[to]}
        </button>
      ))}
      {views.includes("image") && (
        <button type="button" onClick={() => attempt(async () => (await loadMaking()).replaceTexture(address))}>
          Replace this texture…
        </button>
      )}
    </>
  );
}
