// Points, rotations and placements in right-handed space, as glm has them, and what numbers from a file need besides.
#pragma once

#include <glm/ext/matrix_float4x4.hpp>
#include <glm/ext/quaternion_float.hpp>
#include <glm/geometric.hpp>
#include <span>

namespace erfscope {

using Vec3 = glm::vec3;
using Quat = glm::quat;  // it is constructed with w first
using Matrix = glm::mat4;

// The three numbers from `at` on; the origin if there are fewer.
Vec3 vec3_at(std::span<const float> numbers, size_t at = 0);
// From x, y, z and w. It is normalised, and no rotation if the numbers are too few or describe none.
Quat quat_at(std::span<const float> numbers, size_t at = 0);

// Of length 1; +Z for a vector that has no direction.
Vec3 unit(Vec3 v);
// Of length 1, at a right angle to `v`.
Vec3 perpendicular(Vec3 v);
bool is_finite(Vec3 v);

// From the images of the three axes and of the origin.
Matrix affine(Vec3 x, Vec3 y, Vec3 z, Vec3 origin);
Vec3 transformed(const Matrix& m, Vec3 point);
// No change for a matrix that cannot be undone.
Matrix inverse_or_identity(const Matrix& m);

// Scales, then rotates, then translates.
struct Transform {
  Vec3 translation;
  Quat rotation;
  Vec3 scale = {1, 1, 1};
};

Matrix to_matrix(const Transform& transform);
// Shear is lost. A mirror becomes a negative scale along X.
Transform to_transform(const Matrix& m);

float half_to_float(uint16_t bits);

}  // namespace erfscope
