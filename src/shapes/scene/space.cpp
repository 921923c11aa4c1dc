#include "shapes/scene/space.h"

#include <array>
#include <cmath>
#include <glm/gtc/quaternion.hpp>
#include <glm/packing.hpp>

namespace erfscope {

Vec3 vec3_at(std::span<const float> numbers, size_t at) {
  return at + 3 <= numbers.size() ? Vec3(numbers[at], numbers[at + 1], numbers[at + 2]) : Vec3();
}

Quat quat_at(std::span<const float> numbers, size_t at) {
  if (at + 4 > numbers.size()) return {};
  const Quat turn(numbers[at + 3], vec3_at(numbers, at));
  return std::isnormal(glm::dot(turn, turn)) ? glm::normalize(turn) : Quat();
}

Vec3 unit(Vec3 v) { return std::isnormal(glm::dot(v, v)) ? glm::normalize(v) : Vec3(0, 0, 1); }

Vec3 perpendicular(Vec3 v) { return unit(glm::cross(v, std::abs(unit(v).x) < 0.7F ? Vec3(1, 0, 0) : Vec3(0, 1, 0))); }

bool is_finite(Vec3 v) { return std::isfinite(v.x + v.y + v.z); }

Matrix affine(Vec3 x, Vec3 y, Vec3 z, Vec3 origin) { return {glm::mat4x3(x, y, z, origin)}; }

Vec3 transformed(const Matrix& m, Vec3 point) { return m * glm::vec4(point, 1); }

Matrix inverse_or_identity(const Matrix& m) { return std::isnormal(glm::determinant(m)) ? glm::inverse(m) : Matrix(); }

Matrix to_matrix(const Transform& transform) {
  const glm::mat3 axes = glm::mat3_cast(transform.rotation);
  const Vec3 scale = transform.scale;
  return affine(axes[0] * scale.x, axes[1] * scale.y, axes[2] * scale.z, transform.translation);
}

Transform to_transform(const Matrix& m) {
  const glm::mat3 axes(m);
  const float mirror = glm::determinant(axes) < 0 ? -1 : 1;
  const Quat turn = glm::quat_cast(glm::mat3(unit(axes[0]) * mirror, unit(axes[1]), unit(axes[2])));
  return {m[3],
          quat_at(std::array{turn.x, turn.y, turn.z, turn.w}),
          {glm::length(axes[0]) * mirror, glm::length(axes[1]), glm::length(axes[2])}};
}

float half_to_float(uint16_t bits) { return glm::unpackHalf2x16(bits).x; }

}  // namespace erfscope
