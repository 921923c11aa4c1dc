// The collision shapes of a PHY or an .mmh.xml.
#pragma once

#include "formats/model/hierarchy.h"

namespace erfscope {

// Adds a `shap` below the node that it belongs to. `budget` is how many more bytes of cooked meshes may be read.
void add_collision_shape(Scene& scene, const Element& shape, uint32_t parent, uint64_t& budget);

}  // namespace erfscope
