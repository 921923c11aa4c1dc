import type { WholeField } from "../../../wasm/types.ts";
import { Icon } from "../../components/Icon.tsx";

interface Props {
  field: WholeField | undefined;
  root: string;
  onChoose(path: string): void;
  onRoot(path: string): void;
}

/** The way to the selected field. The steps down to the root show more of the tree, and the others select. */
export function Breadcrumb({ field, root, onChoose, onRoot }: Props) {
  const steps = field?.path ? field.path.split("/") : [];
  const names = field?.namedPath.split("/") ?? [];
  const hidden = root === "" ? 0 : root.split("/").length;
  return (
    <nav class="breadcrumb" aria-label="The way to this field">
      <button type="button" class="link" onClick={() => onRoot("")}>
        {root === "" ? "Top" : "Show all"}
      </button>
      {steps.map((_, at) => {
        const path = steps.slice(0, at + 1).join("/");
        return (
          <span key={path}>
            <Icon name="caret" />
            <button
              type="button"
              class={at + 1 === hidden ? "link root" : "link"}
              onClick={() => (at < hidden ? onRoot(path) : onChoose(path))}
            >
              <bdi>{names[at]}</bdi>
            </button>
          </span>
        );
      })}
    </nav>
  );
}
