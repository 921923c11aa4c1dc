// Havok's collision shapes in a NIF.
#pragma once

#include "formats/nif/nif_tree.h"
#include "shapes/scene/geometry.h"

namespace erfscope {

enum class ColliderKind : uint8_t { kBox, kSphere, kCapsule, kConvexHull, kPackedTriangles, kTriangleStrips, kUnknown };

// One solid of a collision object.
struct Collider {
  Field shape;
  uint32_t part = 0;  // which sphere, sub-shape or set of strips, where the shape has several
  Matrix placement;   // into the space of the node, which has scene units
  ColliderKind kind = ColliderKind::kUnknown;
  std::string summary;  // "box, layer CLUTTER, material METAL"
};

// Shapes can be shared and can contain themselves, so all the searches of a file draw on one budget.
std::vector<Collider> find_colliders(const NifTree& tree, const Field& collision_object, uint64_t& budget);

// Empty for a shape that is not understood.
Geometry collider_geometry(const NifTree& tree, const Collider& collider);

}  // namespace erfscope
