#include "shapes/scene/space.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace erfscope {
namespace {

Vec3 turn(const Matrix& m, Vec3 v) { return (m.x * v.x) + (m.y * v.y) + (m.z * v.z); }

}  // namespace

Vec3 vec3_at(std::span<const float> numbers, size_t at) {
  return at + 3 <= numbers.size() ? Vec3{numbers[at], numbers[at + 1], numbers[at + 2]} : Vec3();
}

Vec3 operator+(Vec3 a, Vec3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
Vec3 operator-(Vec3 a, Vec3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
Vec3 operator*(Vec3 v, float factor) { return {v.x * factor, v.y * factor, v.z * factor}; }
float dot(Vec3 a, Vec3 b) { return (a.x * b.x) + (a.y * b.y) + (a.z * b.z); }
Vec3 cross(Vec3 a, Vec3 b) { return {(a.y * b.z) - (a.z * b.y), (a.z * b.x) - (a.x * b.z), (a.x * b.y) - (a.y * b.x)}; }
float length(Vec3 v) { return std::sqrt(dot(v, v)); }
bool is_finite(Vec3 v) { return std::isfinite(v.x + v.y + v.z); }

Vec3 unit(Vec3 v) { return std::isnormal(dot(v, v)) ? v * (1 / length(v)) : Vec3{0, 0, 1}; }

Vec3 perpendicular(Vec3 v) { return unit(cross(v, std::abs(unit(v).x) < 0.7F ? Vec3{1, 0, 0} : Vec3{0, 1, 0})); }

Quat quat_at(std::span<const float> numbers, size_t at) {
  if (at + 4 > numbers.size()) return {};
  const Vec3 axis = vec3_at(numbers, at);
  const float w = numbers[at + 3];
  const float square = dot(axis, axis) + (w * w);
  if (!std::isnormal(square)) return {};
  const float size = std::sqrt(square);
  return {axis.x / size, axis.y / size, axis.z / size, w / size};
}

Quat operator*(Quat a, Quat b) {
  const Vec3 u = {a.x, a.y, a.z};
  const Vec3 v = {b.x, b.y, b.z};
  const Vec3 axis = (v * a.w) + (u * b.w) + cross(u, v);
  return {axis.x, axis.y, axis.z, (a.w * b.w) - dot(u, v)};
}

Vec3 operator*(const Matrix& m, Vec3 point) { return turn(m, point) + m.origin; }

Matrix operator*(const Matrix& a, const Matrix& b) { return {turn(a, b.x), turn(a, b.y), turn(a, b.z), a * b.origin}; }

Matrix inverse(const Matrix& m) {
  const float determinant = dot(m.x, cross(m.y, m.z));
  if (!std::isnormal(determinant)) return {};
  const Vec3 a = cross(m.y, m.z) * (1 / determinant);
  const Vec3 b = cross(m.z, m.x) * (1 / determinant);
  const Vec3 c = cross(m.x, m.y) * (1 / determinant);
  Matrix inverted = {{a.x, b.x, c.x}, {a.y, b.y, c.y}, {a.z, b.z, c.z}};
  inverted.origin = turn(inverted, m.origin) * -1;
  return inverted;
}

Matrix to_matrix(const Transform& transform) {
  const Quat q = transform.rotation;
  const auto rotate = [q](Vec3 v) {
    const Vec3 twice = cross({q.x, q.y, q.z}, v) * 2;
    return v + (twice * q.w) + cross({q.x, q.y, q.z}, twice);
  };
  const Vec3 scale = transform.scale;
  return {rotate({scale.x, 0, 0}), rotate({0, scale.y, 0}), rotate({0, 0, scale.z}), transform.translation};
}

Transform to_transform(const Matrix& m) {
  const float mirror = dot(m.x, cross(m.y, m.z)) < 0 ? -1 : 1;
  const Vec3 x = unit(m.x) * mirror;
  const Vec3 y = unit(m.y);
  const Vec3 z = unit(m.z);
  // Each row is the quaternion times four of one of its components. The largest is the most exact.
  const std::array<std::array<float, 4>, 4> rows = {{{1 + x.x - y.y - z.z, x.y + y.x, z.x + x.z, y.z - z.y},
                                                     {x.y + y.x, 1 - x.x + y.y - z.z, y.z + z.y, z.x - x.z},
                                                     {z.x + x.z, y.z + z.y, 1 - x.x - y.y + z.z, x.y - y.x},
                                                     {y.z - z.y, z.x - x.z, x.y - y.x, 1 + x.x + y.y + z.z}}};
  size_t best = 0;
  for (size_t row = 1; row < rows.size(); ++row) {
    if (rows[row][row] > rows[best][best]) best = row;
  }
  return {m.origin, quat_at(rows[best]), {length(m.x) * mirror, length(m.y), length(m.z)}};
}

float half_to_float(uint16_t bits) {
  const int exponent = (bits >> 10) & 31;
  const int fraction = bits & 1023;
  float size = std::ldexp(static_cast<float>(exponent == 0 ? fraction : fraction + 1024), std::max(exponent, 1) - 25);
  if (exponent == 31) size = fraction == 0 ? INFINITY : NAN;
  return (bits & 0x8000) != 0 ? -size : size;
}

}  // namespace erfscope
