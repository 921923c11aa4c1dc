#include "game/saves/card_edit.h"

namespace erfscope {

Status EditPlan::set(const PlacedField& field, std::string text, std::string_view what) {
  if (!field) return fail(ErrorKind::kNotFound, "this save has no field for ", what);
  changes.push_back({.path = field.path(), .value = {.text = std::move(text)}});
  return {};
}

Status EditPlan::append(const PlacedField& list, Branch item, std::string_view what) {
  if (!list) return fail(ErrorKind::kNotFound, "this save has no list of ", what);
  changes.push_back({.verb = Verb::kAdd, .path = list.path() + "/-", .value = std::move(item)});
  return {};
}

void EditPlan::erase(const PlacedField& item) { changes.push_back({.verb = Verb::kRemove, .path = item.path()}); }

Branch struct_of(std::string_view tag, std::initializer_list<std::pair<uint32_t, std::string>> fields) {
  Branch branch{.type = std::string(tag), .kind = NodeKind::kStruct};
  for (const auto& [label, text] : fields) branch.children.push_back({.id = label, .text = text});
  return branch;
}

}  // namespace erfscope
