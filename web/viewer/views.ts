// The views of a resource, by the names that the library gives them.
import type { ComponentType } from "preact";
import type { Description } from "../../wasm/types.ts";
import type { Tab } from "../state/place.ts";
import { CurvesView } from "../views/curves/CurvesView.tsx";
import { FieldsView } from "../views/fields/FieldsView.tsx";
import { HexView } from "../views/hex/HexView.tsx";
import { ImageView } from "../views/image/ImageView.tsx";
import { ModelView } from "../views/model/ModelView.tsx";
import { OutlineView } from "../views/outline/OutlineView.tsx";
import { ReferencesView } from "../views/references/ReferencesView.tsx";
import { SummaryView } from "../views/summary/SummaryView.tsx";
import { TableView } from "../views/table/TableView.tsx";
import { TextView } from "../views/text/TextView.tsx";

/** A view is made anew for each resource. It fills a column flexbox, and finds its spot in `place`. */
export interface ViewProps {
  resource: Description;
}

export const VIEWS: Record<Tab, { label: string; View: ComponentType<ViewProps> }> = {
  summary: { label: "Summary", View: SummaryView },
  outline: { label: "Conversation", View: OutlineView },
  table: { label: "Table", View: TableView },
  image: { label: "Picture", View: ImageView },
  model: { label: "3D", View: ModelView },
  curves: { label: "Curves", View: CurvesView },
  fields: { label: "Fields", View: FieldsView },
  text: { label: "Text", View: TextView },
  hex: { label: "Hex", View: HexView },
  references: { label: "References", View: ReferencesView },
};
