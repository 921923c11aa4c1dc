#pragma once

#include <array>

#include "formats/nif/nif_tree.h"
#include "formats/scene_parts.h"

namespace erfscope {

// The property blocks that apply to a shape: its own, and those of the nodes above it.
class NifProperties {
 public:
  void add(const NifTree& tree, const Field& properties);
  // Equal for shapes that have the same properties.
  std::string key() const;
  Material load(const NifTree& tree, SceneParts& parts) const;

 private:
  std::array<Index, 5> blocks_;
};

}  // namespace erfscope
