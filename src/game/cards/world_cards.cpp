// Creatures, placeables, merchants and areas. Their fields are known from other programs' scans of the game.
#include "game/cards/card_kinds.h"
#include "game/meanings/wording.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

void write_heading(CardWriter& out, const PlacedField& root, std::string_view name) {
  out.card.title = name_in_game(out.document, out.lookup);
  out.section("");
  out.talk("Name", root[name] ? root[name] : root["LocalizedName"]);
  out.value("Tag", root["Tag"]);
}

void write_goods(CardWriter& out, std::string title, const PlacedField& items, std::string_view name_field) {
  out.list(std::move(title), items, [&](const PlacedField& item) {
    const PlacedField stack = item["StackSize"];
    const std::string amount = item["Infinite"].integer() > 0 ? "Any number" : cat(stack.integer().value_or(1), " ×");
    CardLine& line = out.file(amount, item[name_field], "uti");
    if (stack)
      line.offers.push_back(offer_to("Stack", {Deed::kSet, stack.path(), "", to_text(stack.value())}, Asking::kText));
  });
  out.offer_item("Add an item", items, name_field, ".uti");
}

void write_rows(CardWriter& out, std::string title, const PlacedField& items, std::string_view field,
                std::string_view table) {
  out.list(std::move(title), items, [&](const PlacedField& item) { out.row("", item[field], table); });
  out.offer_item("Add", items, field, std::string(table));
}

// A creature has no class of its own, as a rule.
void write_class(CardWriter& out, const PlacedField& creature) {
  const int64_t package = creature["Package"].integer().value_or(-1);
  const std::optional<int64_t> starting = to_integer(out.rows.cell("packages", package, "StartingClass"));
  if (creature["Class"]) {
    out.row("Class", creature["Class"], "cla");
  } else if (starting) {
    out.named_row("Class", *starting, "cla", creature["Package"]).note = "from its package";
  }
  out.row("Package", creature["Package"], "packages");
}

// The id of an equipped item's struct is its slot.
void write_worn(CardWriter& out, const PlacedField& item) {
  const std::optional<int64_t> slot = parse_signed(item.tag().substr(item.tag().rfind(' ') + 1));
  const std::string name = slot ? out.rows.find("slots", *slot).name : "";
  const std::string label = name.empty() ? cat("Slot ", slot.value_or(0)) : name;
  out.file(item["SetNumber"].integer() > 0 ? label + ", second set" : label, item["TemplateResRef"], "uti");
}

std::string position_of(const Field& object) {
  std::vector<std::string> axes;
  for (const std::string_view axis : {"XPosition", "YPosition", "ZPosition"}) {
    if (const std::optional<double> at = object[axis].number()) axes.push_back(shortest(std::round(*at * 10) / 10));
  }
  return axes.empty() ? "" : "at " + join(axes, ", ");
}

void write_placed(CardWriter& out, std::string title, const PlacedField& objects, std::string_view extension) {
  out.list(std::move(title), objects, [&](const PlacedField& object) {
    CardLine& line = out.file(object["Tag"].text(), object["TemplateResRef"], extension);
    line.note = std::string(trim(cat(line.note, " ", position_of(object))));
  });
}

}  // namespace

void write_creature(CardWriter& out, const PlacedField& root) {
  write_heading(out, root, "LocName");
  out.row("Race", root["Race"], "race");
  write_class(out, root);
  out.row("Rank", root["Rank"], "creatureranks");
  out.value("Lowest level", root["MinLevel"]);
  out.value("Highest level", root["MaxLevel"]);
  out.row("Group", root["GroupId"], "groups");

  const PlacedField looks = root["Appearance Data"] ? root["Appearance Data"] : root;
  out.section("Looks");
  out.row("Appearance", looks["Appearance_Type"], "apr");
  out.row("Gender", looks["Gender"] ? looks["Gender"] : root["Gender"], "gender");
  out.file("Face", looks["HeadMorph"], "mor");

  out.list("Equipment", root["Equip_ItemList"], [&](const PlacedField& item) { write_worn(out, item); });
  write_goods(out, "Inventory", root["ItemList"], "TemplateResRef");
  write_rows(out, "Talents", root["TalentList"], "TalentNumber", "abi");
  write_rows(out, "Spells", root["SpellList"], "SpellNumber", "abi");
  write_rows(out, "Skills", root["SkillList"], "SkillID", "abi");

  out.section("Behaviour");
  out.file("Script", root["EventScript"], "ncs");
  out.file("Conversation", root["DialogResRef"], "dlg");
  out.row("Treasure", root["TreasureCategory"], "ts_category");
}

void write_placeable(CardWriter& out, const PlacedField& root) {
  write_heading(out, root, "LocName");
  out.row("Appearance", root["Appearance"], "placeable_types");
  out.row("Rank", root["Rank"], "creatureranks");
  out.value("Key", root["KeyName"]);
  write_goods(out, "Inventory", root["ItemList"], "TemplateResRef");
  out.section("Behaviour");
  out.file("Script", root["EventScript"], "ncs");
  out.file("Conversation", root["Conversation"], "dlg");
  out.row("Treasure", root["TreasureCategory"], "ts_category");
}

void write_merchant(CardWriter& out, const PlacedField& root) {
  write_heading(out, root, "LocName");
  out.value("Sells at", root["MarkUp"]).note = "percent";
  out.value("Buys at", root["MarkDown"]).note = "percent";
  out.file("Script", root["EventScript"], "ncs");
  for (const PlacedField& shelf : root["StoreList"]) write_goods(out, "Inventory", shelf["ItemList"], "InventoryRes");
  write_goods(out, "Inventory", root["ItemList"], "InventoryRes");
  write_rows(out, "Will not buy", root["WillNotBuy"], "BaseItem", "bitm");
  write_rows(out, "Will only buy", root["WillOnlyBuy"], "BaseItem", "bitm");
}

void write_area(CardWriter& out, const PlacedField& root) {
  write_heading(out, root, "Name");
  out.file("Layout", root["Layout"], "arl");
  out.file("Script", root["Script"] ? root["Script"] : root["EventScript"], "ncs");
  write_placed(out, "Creatures", root["CreatureList"], "utc");
  write_placed(out, "Placeables", root["PlaceableList"], "utp");
  out.list("Waypoints", root["WaypointList"], [&](const PlacedField& waypoint) {
    out.value(spoken_text(waypoint["MapNote"], out.lookup), waypoint["Tag"]).note = position_of(waypoint);
  });
  out.section("Also in it");
  for (const PlacedField& list : root) {
    const std::string_view name = list.node().name;
    const bool is_shown = name == "CreatureList" || name == "PlaceableList" || name == "WaypointList";
    if (list.node().kind == NodeKind::kList && list.size() > 0 && !is_shown)
      out.line(std::string(name), counted(list.size(), "item"), list);
  }
}

}  // namespace erfscope
