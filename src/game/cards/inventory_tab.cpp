#include "game/cards/card_kinds.h"
#include "game/meanings/pointers.h"
#include "game/saves/saved_game.h"

namespace erfscope {
namespace {

CardLine& write_saved_item(CardWriter& out, SavedGame& save, std::string label, const PlacedField& item) {
  const std::string stem = item[saved::kTemplate].text();
  CardLine& line = out.line(std::move(label), save.name_of_item(item), item);
  line.link = out.link_to(stem + ".uti");
  if (const int64_t material = item[saved::kMaterial].integer().value_or(0); material != 0)
    line.note = out.rows.find("materialtypes", material).name_or_id();
  return line;
}

void write_backpack_item(CardWriter& out, SavedGame& save, const PlacedField& item) {
  const std::string id = to_text(item[saved::kObjectId].value());
  const int64_t stack = item[saved::kStack].integer().value_or(1);
  const std::string name = save.name_of_item(item);
  CardSection& section = out.section(stack > 1 ? cat(name, " × ", stack) : name);
  section.is_folded = true;
  section.offers = {offer_to("Add a property", {Deed::kAddProperty, id}, Asking::kText, "itemprps"),
                    offer_to("Remove the item", {Deed::kDiscard, id})};
  const PlacedField original = item[saved::kTemplate];
  out.line("Template", original.text(), original).link = out.link_to(original.text() + ".uti");
  out.value("Stack", item[saved::kStack]).change = asking_for(Deed::kStack, id, "", cat(stack));
  out.row("Material", item[saved::kMaterial], "materialtypes").change =
      asking_for(Deed::kMaterial, id, "", to_text(item[saved::kMaterial].value()), "materialtypes");
  const std::vector<ItemProperty> properties = save.properties_of(item);
  for (uint32_t index = 0; index < properties.size(); ++index) {
    const NamedRow named = out.rows.find("itemprps", properties[index].id);
    const PlacedField power = item[saved::kPowers].at(index);
    CardLine& line = out.line(named.name_or_id(), cat("power ", properties[index].power), power ? power : item);
    line.link = named.place;
    line.change = asking_for(Deed::kPower, id, cat(index), cat(properties[index].power));
    line.offers.push_back(offer_to("Remove", {Deed::kRemoveProperty, id, cat(index)}));
  }
}

// An equipped item's position is its slot and its weapon set.
std::string slot_of_worn(const RowNames& rows, const Field& item) {
  const Floats position = item[saved::kPosition].floats();
  const std::optional<int64_t> slot = position.size() > 1 ? row_id(position[0]) : std::nullopt;
  const std::string name = slot ? rows.find("slots", *slot).name : "";
  return cat(name.empty() ? cat("Slot ", slot.value_or(0)) : name, slot && position[1] > 0 ? ", second set" : "");
}

}  // namespace

void write_inventory(CardWriter& out, SavedGame& save) {
  const PlacedField backpack = save.party[saved::kBackpack];
  out.group = "Backpack";
  out.section("").offers = {offer_to("Give an item", {Deed::kGive}, Asking::kText, ".uti"),
                            offer_to("Give from a file", {Deed::kGive}, Asking::kFile)};
  out.money("Money", save.party[saved::kMoney]);
  out.value("Room", save.party[saved::kCapacity]).note = cat(counted(backpack.size(), "place"), " taken");
  for (const PlacedField& item : backpack) write_backpack_item(out, save, item);

  out.group = "Equipment";
  out.section("").note = "What is worn has its bonuses in the wearer's stats already, so only the backpack is changed.";
  for (const PartyMember& member : save.members()) {
    out.section(member.name);
    for (const PlacedField& item : member.field[saved::kEquipment])
      write_saved_item(out, save, slot_of_worn(out.rows, item), item);
  }

  out.group = "Plot items";
  out.section("");
  for (const PlacedField& item : save.party[saved::kPlotItems])
    write_saved_item(out, save, cat(item[saved::kStack].integer().value_or(1), " ×"), item);
}

}  // namespace erfscope
