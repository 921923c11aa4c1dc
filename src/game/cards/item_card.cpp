#include "game/cards/card_kinds.h"
#include "game/meanings/items.h"
#include "game/meanings/wording.h"
#include "game/references.h"

namespace erfscope {
namespace {

void write_property(CardWriter& out, const PlacedField& property) {
  const PlacedField id = property["PropertyID"];
  const NamedRow named = out.rows.find("itemprps", id.integer().value_or(0));
  CardLine& line = out.value(named.name_or_id(), property["PropertyPower"]);
  line.text = "power " + line.text;
  line.link = named.place;
  line.note = named.small_print();
  line.offers.push_back(offer_to("Change", {Deed::kSet, id.path(), "", cat(named.id)}, Asking::kText, "itemprps"));
}

void write_looks(CardWriter& out, const PlacedField& item) {
  out.section("Model");
  const std::string variations = variation_prefix(out.game, item["BaseItem"].integer().value_or(-1)).value_or("");
  variations.empty() ? out.value("Variation", item["ModelVariation"])
                     : out.row("Variation", item["ModelVariation"], variations);
  for (const Link& link : links_of(out.game, out.resource, out.document)) {
    if (link.spot.field != "ModelVariation" || link.kind != Link::Kind::kName || !link.name.ends_with(".mmh")) continue;
    CardLine& line = out.line("Model", link.name, item["ModelVariation"]);
    if (link.target) line.link = Whereabouts{*link.target};
    if (!link.target) line.note = "not open";
  }
  out.row("Tint", item["TintOverride"], "tint_override");
  out.file("Icon", item["Icon"], "dds");
}

}  // namespace

void write_item(CardWriter& out, const PlacedField& item) {
  out.card.title = name_in_game(out.document, out.lookup);
  const std::string icon = item["Icon"].text();
  out.card.picture = out.lookup.locate(icon.contains('.') ? icon : icon + ".dds");

  out.section("");
  out.talk("Name", item["LocalizedName"]);
  out.talk("Description", item["Description"]);
  out.row("Kind", item["BaseItem"], "bitm");
  CardLine& material = out.row("Material", item["Material"], "materialtypes");
  if (const auto tier = material_tier(out.rows, item["Material"].integer().value_or(0)))
    append(material.text, ", tier ", *tier);
  const std::optional<int64_t> worth = item_value(out.rows, appraisal_of_template(item));
  out.money("Cost", item["Cost"]).note =
      worth ? cat("worth ", as_coins(*worth), " with its material and properties") : "before material and properties";
  out.yes_or_no("Plot item", item["Plot"]);
  out.value("Tag", item["Tag"]);

  out.list("Properties", item["PropertiesList"], [&](const PlacedField& property) { write_property(out, property); });
  out.offer_item("Add a property", item["PropertiesList"], "PropertyID", "itemprps");

  out.section("Abilities");
  out.row("When used", item["AbilityID"], "abi");
  out.row("On hit", item["OnHitEffectID"], "itemprps");
  if (item["OnHitEffectID"].integer() > 0) out.value("Power on hit", item["OnHitPower"]);
  for (const PlacedField& variable : item["VarTable"]) {
    if (variable["Name"].text() == "ITEM_SET") out.row("Set", variable["Value"], "item_sets");
  }
  out.file("Script", item["Script"], "ncs");
  write_looks(out, item);
}

}  // namespace erfscope
