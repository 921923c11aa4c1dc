#include "shapes/tree/placed_field.h"

#include "shapes/tree/tree_path.h"

namespace erfscope {

PlacedField PlacedField::below(const Field& child) const {
  PlacedField placed;
  static_cast<Field&>(placed) = child;
  if (child) placed.path_ = join_path(path_, path_step(node(), child.node()));
  return placed;
}

}  // namespace erfscope
