// Triangles with their vertices, and the solids that collision shapes are drawn as.
#pragma once

#include <span>
#include <vector>

#include "shapes/scene/space.h"
#include "shapes/value.h"

namespace erfscope {

using Indices = std::vector<uint32_t>;

// Every array but the positions may be empty.
struct Geometry {
  Floats positions;  // 3 a vertex
  Floats normals;    // 3
  Floats tangents;   // 4; the last is 1 or -1, the side on which the binormal lies
  Floats uvs;        // 2; (0, 0) is the top left of the image
  Floats colors;     // 4
  Floats weights;    // 4
  Indices joints;    // 4, into the skin of the node that shows the geometry
  Indices indices;   // 3 a triangle, counter-clockwise from the front

  uint32_t vertex_count() const { return static_cast<uint32_t>(positions.size() / 3); }
  uint32_t triangle_count() const { return static_cast<uint32_t>(indices.size() / 3); }
  void add_triangle(uint32_t a, uint32_t b, uint32_t c);
  // A convex polygon.
  void add_fan(std::span<const uint32_t> corners);
  // A vertex keeps its four strongest joints.
  void add_weight(uint32_t vertex, uint32_t joint, float weight);
};

void append_vec3(Floats& numbers, Vec3 v);

// Numbers that are no indices become one that no geometry has.
Indices to_indices(const Floats& numbers);

// Makes whatever a file held fit to draw: finite numbers, unit normals, weights that add up to 1. Returns how many
// triangles it dropped for naming a vertex that does not exist.
uint32_t mend(Geometry& geometry);

Geometry box_geometry(Vec3 low, Vec3 high);
// `a` and `b` are the centres of the caps. Where they are equal this is a sphere.
Geometry capsule_geometry(Vec3 a, Vec3 b, float radius);

// The work grows with the square of the points, so of very many only a spread of this many is used.
inline constexpr uint32_t kHullPoints = 1024;
Geometry convex_hull(std::span<const Vec3> points);

}  // namespace erfscope
