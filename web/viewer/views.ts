// The views of a resource, by the names that the library gives them. All but the first two load on first use.
import type { ComponentType } from "preact";
import { later } from "../components/later.tsx";
import type { Tab } from "../state/place.ts";
import { FieldsView } from "../views/fields/FieldsView.tsx";
import { HexView } from "../views/hex/HexView.tsx";
import type { ViewProps } from "../views/view.ts";

export const VIEWS: Record<Tab, { label: string; View: ComponentType<ViewProps> }> = {
  fields: { label: "Fields", View: FieldsView },
  hex: { label: "Hex", View: HexView },
  card: { label: "Card", View: later(async () => (await import("../views/card/CardView.tsx")).CardView) },
  summary: {
    label: "Summary",
    View: later(async () => (await import("../views/summary/SummaryView.tsx")).SummaryView),
  },
  outline: {
    label: "Conversation",
    View: later(async () => (await import("../views/outline/OutlineView.tsx")).OutlineView),
  },
  table: { label: "Table", View: later(async () => (await import("../views/table/TableView.tsx")).TableView) },
  image: { label: "Picture", View: later(async () => (await import("../views/image/ImageView.tsx")).ImageView) },
  model: { label: "3D", View: later(async () => (await import("../views/model/ModelView.tsx")).ModelView) },
  curves: { label: "Curves", View: later(async () => (await import("../views/curves/CurvesView.tsx")).CurvesView) },
  text: { label: "Text", View: later(async () => (await import("../views/text/TextView.tsx")).TextView) },
  listing: { label: "Listing", View: later(async () => (await import("../views/text/TextView.tsx")).ListingView) },
  references: {
    label: "References",
    View: later(async () => (await import("../views/references/ReferencesView.tsx")).ReferencesView),
  },
};
