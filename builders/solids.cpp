#include "builders/solids.h"

#include <array>
#include <cmath>
#include <numbers>

namespace erfscope::solids {
namespace {

struct Corner {
  Vec3 position;
  Vec3 normal;
  float u;
  float v;
};

void add_quad(Geometry& geometry, const std::array<Corner, 4>& corners) {
  const uint32_t first = geometry.vertex_count();
  for (const Corner& corner : corners) {
    append_vec3(geometry.positions, corner.position);
    append_vec3(geometry.normals, corner.normal);
    geometry.uvs.insert(geometry.uvs.end(), {corner.u, corner.v});
  }
  geometry.add_fan(Indices{first, first + 1, first + 2, first + 3});
}

}  // namespace

Geometry triangle() {
  return {.positions = {0, 0, 0, 1, 0, 0, 0, 1, 0},
          .normals = {0, 0, 1, 0, 0, 1, 0, 0, 1},
          .uvs = {0, 0, 1, 0, 0, 1},
          .indices = {0, 1, 2}};
}

Geometry lathe(const std::vector<Ring>& rings, uint32_t sides) {
  const bool is_flat = sides <= 6;
  const auto outward = [sides](float side) {
    const float angle = 2 * std::numbers::pi_v<float> * side / static_cast<float>(sides);
    return Vec3{std::cos(angle), std::sin(angle), 0};
  };
  Geometry geometry;
  for (size_t band = 0; band + 1 < rings.size(); ++band) {
    for (uint32_t side = 0; side < sides; ++side) {
      const auto corner = [&](size_t ring, uint32_t edge) {
        const Ring& below = rings[is_flat ? band : std::max<size_t>(ring, 1) - 1];
        const Ring& above = rings[is_flat ? band + 1 : std::min(ring + 1, rings.size() - 1)];
        const Vec3 facing = outward(is_flat ? static_cast<float>(side) + 0.5F : static_cast<float>(edge));
        return Corner{(outward(static_cast<float>(edge)) * rings[ring].radius) + Vec3{0, 0, rings[ring].z},
                      unit((facing * (above.z - below.z)) + Vec3{0, 0, below.radius - above.radius}),
                      static_cast<float>(edge) / static_cast<float>(sides), rings[ring].v};
      };
      add_quad(geometry,
               {corner(band, side), corner(band, side + 1), corner(band + 1, side + 1), corner(band + 1, side)});
    }
  }
  return geometry;
}

Geometry crate(Vec3 low, Vec3 high) {
  const Geometry box = box_geometry(low, high);
  Geometry geometry;
  for (size_t at = 0; at < box.indices.size(); at += 6) {
    const auto point = [&](size_t corner) { return vec3_at(box.positions, size_t{3} * box.indices[at + corner]); };
    const Vec3 normal = unit(cross(point(1) - point(0), point(2) - point(0)));
    add_quad(
        geometry,
        {{{point(0), normal, 0, 1}, {point(1), normal, 1, 1}, {point(2), normal, 1, 0}, {point(5), normal, 0, 0}}});
  }
  return geometry;
}

void append(Geometry& whole, const Geometry& part, const Transform& placement) {
  const Vec3 scale = placement.scale;
  const Matrix for_normals = to_matrix({{}, placement.rotation, {1 / scale.x, 1 / scale.y, 1 / scale.z}});
  for (const uint32_t index : part.indices) whole.indices.push_back(whole.vertex_count() + index);
  for (size_t at = 0; at < part.positions.size(); at += 3) {
    append_vec3(whole.positions, transformed(to_matrix(placement), vec3_at(part.positions, at)));
    append_vec3(whole.normals, unit(transformed(for_normals, vec3_at(part.normals, at))));
  }
  whole.uvs.insert(whole.uvs.end(), part.uvs.begin(), part.uvs.end());
}

Quat turn(Vec3 axis, float degrees) {
  const float half = degrees * std::numbers::pi_v<float> / 360;
  const Vec3 part = unit(axis) * std::sin(half);
  return {std::cos(half), part};
}

}  // namespace erfscope::solids
