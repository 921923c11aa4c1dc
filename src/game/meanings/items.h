// What the game works out about an item from its numbers.
#pragma once

#include "game/meanings/row_names.h"
#include "shapes/tree/field.h"

namespace erfscope {

struct ItemProperty {
  int64_t id = 0;
  int64_t power = 0;
  int64_t effect = -1;  // of one in a save: the ids of its effect and of its visual effect
  int64_t visual = -1;
};

std::vector<ItemProperty> properties_of_template(const Field& item);

// The prefix of a base item's variation table. It is empty for a base item that has none, and there is nothing for one
// that is not known.
std::optional<std::string> variation_prefix(GameFiles& game, int64_t base_item);

// From 1 to 7, for the metals, woods and leathers of Origins.
std::optional<int64_t> material_tier(const RowNames& rows, int64_t material);
std::optional<int64_t> largest_stack(const RowNames& rows, int64_t base_item);

struct Appraisal {
  int64_t base_cost = 0;
  int64_t material = 0;
  std::vector<ItemProperty> properties;
  std::optional<int64_t> base_item;
};

// Of one piece, in copper. Nothing while a row that it takes is not open.
std::optional<int64_t> item_value(const RowNames& rows, const Appraisal& item);
Appraisal appraisal_of_template(const Field& item);

}  // namespace erfscope
