// Builds Mount & Blade BRF files out of their pieces:
//
//   build({collection("mesh", {mesh("sword", "steel", geometry)}), tag("end")})
#pragma once

#include <string>

#include "shapes/scene/geometry.h"

namespace erfscope::brf {

using Pieces = std::vector<Bytes>;

// How a mesh stores its corners. The last two need warband_marker() before them.
enum class Corners : uint8_t { kOriginal, kWarband, kWarbandWithTangents };

Bytes build(const Pieces& pieces);
Bytes tag(const std::string& name);
Bytes warband_marker();
Bytes collection(const std::string& name, const Pieces& records);

Bytes texture(const std::string& name, uint32_t flags = 0);
Bytes shader(const std::string& name);
Bytes material(const std::string& name, const std::string& diffuse, uint32_t flags = 0, bool has_specular_map = true);
// The positions are stored in reverse, so that a corner's number is not its position's.
Bytes mesh(const std::string& name, const std::string& material, const Geometry& geometry,
           Corners corners = Corners::kOriginal, uint32_t argb = 0xFFFF'FFFF);
Bytes animation(const std::string& name);

struct Bone {
  int32_t parent;
  std::string name;  // empty as in very early files
  Matrix placement;
};
Bytes skeleton(const std::string& name, const std::vector<Bone>& bones);

Bytes body(const std::string& name, const Bytes& shape);
Bytes composite(const Pieces& parts);
Bytes sphere(float radius, Vec3 centre);
Bytes capsule(float radius, Vec3 a, Vec3 b);
Bytes face(const Floats& corners);
Bytes manifold(const Floats& corners, const std::vector<Indices>& polygons);

}  // namespace erfscope::brf
