import type { Scope } from "../../wasm/types.ts";
import type { MenuItem } from "../components/Menu.tsx";
import { chooseResource } from "../shell/Palette.tsx";
import { addHidden, sources } from "../state/files.ts";
import { show } from "../state/place.ts";
import { chooseFiles } from "../transfer/incoming.ts";

/** Menu items that compare something with another of its sort. */
export function compareItems(scope: Scope, name: string, isCollection: boolean): MenuItem[] {
  const compareWith = (other: Scope | undefined) => other !== undefined && show({ compare: [scope, other] });
  const collections = () => sources.value.rows.filter((row) => row.kind !== "file" && row.scope !== scope);
  return [
    {
      label: isCollection ? `Compare ${name} with…` : "Compare with an open file…",
      apart: true,
      run: async () =>
        compareWith(await chooseResource(`Compare ${name} with`, isCollection ? collections() : undefined, scope)),
    },
    {
      label: "Compare with a file on disk…",
      run: async () => compareWith((await addHidden(await chooseFiles({})))[0]),
    },
  ];
}
