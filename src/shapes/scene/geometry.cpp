#include "shapes/scene/geometry.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace erfscope {
namespace {

void mend_numbers(Floats& numbers, size_t expected) {
  if (numbers.size() != expected) numbers.clear();
  for (float& number : numbers) number = std::isfinite(number) ? number : 0;
}

void mend_directions(Floats& numbers, size_t vertices, size_t width) {
  mend_numbers(numbers, vertices * width);
  for (size_t at = 0; at < numbers.size(); at += width) {
    const Vec3 direction = unit(vec3_at(numbers, at));
    numbers[at] = direction.x;
    numbers[at + 1] = direction.y;
    numbers[at + 2] = direction.z;
  }
}

// glTF wants each joint once, and joint 0 in a slot without weight.
void mend_weights(std::span<float> weights, std::span<uint32_t> joints) {
  float sum = 0;
  for (size_t slot = 0; slot < 4; ++slot) {
    weights[slot] = weights[slot] > 1e-6F ? std::min(weights[slot], 1e6F) : 0;
    sum += weights[slot];
    for (size_t earlier = 0; earlier < slot; ++earlier) {
      if (joints[earlier] == joints[slot] && weights[earlier] > 0) weights[earlier] += std::exchange(weights[slot], 0);
    }
  }
  if (sum == 0) sum = weights[0] = 1;
  for (size_t slot = 0; slot < 4; ++slot) {
    weights[slot] /= sum;
    if (weights[slot] == 0) joints[slot] = 0;
  }
}

}  // namespace

void Geometry::add_triangle(uint32_t a, uint32_t b, uint32_t c) {
  for (const uint32_t corner : {a, b, c}) indices.push_back(corner);
}

void Geometry::add_fan(std::span<const uint32_t> corners) {
  for (size_t at = 2; at < corners.size(); ++at) add_triangle(corners[0], corners[at - 1], corners[at]);
}

void Geometry::add_weight(uint32_t vertex, uint32_t joint, float weight) {
  if (vertex >= vertex_count()) return;
  weights.resize(size_t{vertex_count()} * 4);
  joints.resize(weights.size());
  const std::span<float> slots = std::span(weights).subspan(size_t{vertex} * 4, 4);
  float& weakest = *std::ranges::min_element(slots);
  if (!(weight > weakest)) return;
  weakest = weight;
  joints[&weakest - weights.data()] = joint;
}

void append_vec3(Floats& numbers, Vec3 v) {
  for (const float number : {v.x, v.y, v.z}) numbers.push_back(number);
}

Indices to_indices(const Floats& numbers) {
  Indices indices;
  for (const float number : numbers)
    indices.push_back(number >= 0 && number < 1e9F ? static_cast<uint32_t>(number) : UINT32_MAX);
  return indices;
}

uint32_t mend(Geometry& geometry) {
  const size_t vertices = geometry.vertex_count();
  geometry.positions.resize(vertices * 3);
  mend_numbers(geometry.positions, vertices * 3);
  mend_directions(geometry.normals, vertices, 3);
  mend_directions(geometry.tangents, geometry.normals.size() / 3, 4);
  mend_numbers(geometry.uvs, vertices * 2);
  mend_numbers(geometry.colors, vertices * 4);
  for (float& channel : geometry.colors) channel = std::clamp(channel, 0.0F, 1.0F);

  mend_numbers(geometry.weights, geometry.joints.size() == vertices * 4 ? vertices * 4 : 0);
  geometry.joints.resize(geometry.weights.size());
  for (size_t at = 0; at < geometry.weights.size(); at += 4) {
    mend_weights(std::span(geometry.weights).subspan(at, 4), std::span(geometry.joints).subspan(at, 4));
  }

  const Indices stored = std::exchange(geometry.indices, {});
  for (size_t at = 0; at + 3 <= stored.size(); at += 3) {
    if (std::max({stored[at], stored[at + 1], stored[at + 2]}) >= vertices) continue;
    geometry.add_triangle(stored[at], stored[at + 1], stored[at + 2]);
  }
  return static_cast<uint32_t>(stored.size() / 3) - geometry.triangle_count();
}

Geometry box_geometry(Vec3 low, Vec3 high) {
  static constexpr std::array<std::array<uint32_t, 4>, 6> kSides = {
      {{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}}};
  Geometry box;
  for (int corner = 0; corner < 8; ++corner) {
    append_vec3(box.positions, {(corner & 1) != 0 ? high.x : low.x, (corner & 2) != 0 ? high.y : low.y,
                                (corner & 4) != 0 ? high.z : low.z});
  }
  for (const auto& side : kSides) box.add_fan(side);
  return box;
}

Geometry capsule_geometry(Vec3 a, Vec3 b, float radius) {
  constexpr uint32_t kAround = 12;
  constexpr uint32_t kCapRings = (kAround / 4) + 1;  // from the pole to the rim
  // In steps of 30°. A table, so that no trigonometry is linked for one solid.
  static constexpr std::array<float, kAround> kCosine = {1,  0.8660254F,  0.5F,  0, -0.5F, -0.8660254F,
                                                         -1, -0.8660254F, -0.5F, 0, 0.5F,  0.8660254F};
  const auto sine = [](uint32_t step) { return kCosine[(step + (kAround * 3 / 4)) % kAround]; };
  const Vec3 axis = unit(b - a);
  const Vec3 side = perpendicular(axis);
  const Vec3 front = cross(axis, side);

  Geometry capsule;
  for (uint32_t ring = 0; ring < 2 * kCapRings; ++ring) {
    const bool at_b = ring >= kCapRings;
    const uint32_t latitude = at_b ? ring - 1 : ring;
    for (uint32_t step = 0; step < kAround; ++step) {
      const Vec3 outward =
          (((side * kCosine[step]) + (front * sine(step))) * sine(latitude)) - (axis * kCosine[latitude]);
      append_vec3(capsule.positions, (at_b ? b : a) + (outward * radius));
      append_vec3(capsule.normals, outward);
      const uint32_t here = (ring * kAround) + step;
      const uint32_t next = (ring * kAround) + ((step + 1) % kAround);
      if (ring > 1) capsule.add_triangle(here - kAround, next - kAround, here);
      if (ring > 0 && ring + 1 < 2 * kCapRings) capsule.add_triangle(next - kAround, next, here);
    }
  }
  return capsule;
}

}  // namespace erfscope
