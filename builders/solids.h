// Simple solids with normals and texture coordinates, for invented models.
#pragma once

#include "shapes/scene/geometry.h"

namespace erfscope::solids {

// One triangle in the XY plane that faces +Z.
Geometry triangle();

struct Ring {
  float z;
  float radius;
  float v;
};

// Rings from the bottom up, around Z. With few sides the faces are flat.
Geometry lathe(const std::vector<Ring>& rings, uint32_t sides);

// Each side shows the whole texture.
Geometry crate(Vec3 low, Vec3 high);

void append(Geometry& whole, const Geometry& part, const Transform& placement = {});

Quat turn(Vec3 axis, float degrees);

}  // namespace erfscope::solids
