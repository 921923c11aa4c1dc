// A change in a player's words. It becomes changes of fields, with all that has to change along with them.
#pragma once

#include "edit/field_change.h"
#include "shapes/tree/placed_field.h"

namespace erfscope {

enum class Deed : uint8_t {
  // In any file. The owner is a field.
  kSet,
  kMoney,
  kAppend,  // an item like its list's last one, with the value in the field `subject`
  kErase,
  // In a save. The owner is a member of the party.
  kRename,
  kStat,  // `subject`, by name or id
  kLearn,
  kForget,
  kApproval,
  // The owner is the object id of an item in the backpack.
  kDiscard,
  kStack,
  kMaterial,
  kAddProperty,
  kPower,  // of the property at the index `subject`
  kRemoveProperty,
  // The owner is a plot's GUID.
  kSetFlag,
  kClearFlag,
  // No owner.
  kPartyMoney,
  kGive,
  kDropAddIn,
  kFace,
};

struct CardEdit {
  Deed deed = Deed::kSet;
  std::string owner;
  std::string subject;
  std::string value;
};

struct EditPlan {
  std::vector<FieldChange> changes;
  std::vector<std::string> warnings;  // what it risks, or what could not be taken into account

  // It fails if the field is absent, and names it by `what`.
  Status set(const PlacedField& field, std::string text, std::string_view what);
  Status append(const PlacedField& list, Branch item, std::string_view what);
  void erase(const PlacedField& item);
  void warn(std::string text) { warnings.push_back(std::move(text)); }
};

// A GFF4 struct of a template that the file has. The fields that are left out are blank.
Branch struct_of(std::string_view tag, std::initializer_list<std::pair<uint32_t, std::string>> fields);

}  // namespace erfscope
