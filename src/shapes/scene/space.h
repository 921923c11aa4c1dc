// Points, rotations and placements in right-handed space. Vectors are columns.
#pragma once

#include <cstdint>
#include <span>

namespace erfscope {

struct Vec3 {
  float x = 0;
  float y = 0;
  float z = 0;
};

// The three numbers from `at` on; the origin if there are fewer.
Vec3 vec3_at(std::span<const float> numbers, size_t at = 0);

Vec3 operator+(Vec3 a, Vec3 b);
Vec3 operator-(Vec3 a, Vec3 b);
Vec3 operator*(Vec3 v, float factor);
float dot(Vec3 a, Vec3 b);
Vec3 cross(Vec3 a, Vec3 b);
float length(Vec3 v);
// Of length 1; +Z for a vector that has no direction.
Vec3 unit(Vec3 v);
// Of length 1, at a right angle to `v`.
Vec3 perpendicular(Vec3 v);
bool is_finite(Vec3 v);

struct Quat {
  float x = 0;
  float y = 0;
  float z = 0;
  float w = 1;
};

// Normalised; no rotation if the numbers are too few or describe none.
Quat quat_at(std::span<const float> numbers, size_t at = 0);
Quat operator*(Quat a, Quat b);

// An affine map: the images of the three axes and of the origin.
struct Matrix {
  Vec3 x = {1, 0, 0};
  Vec3 y = {0, 1, 0};
  Vec3 z = {0, 0, 1};
  Vec3 origin;
};

Vec3 operator*(const Matrix& m, Vec3 point);
Matrix operator*(const Matrix& a, const Matrix& b);
Matrix inverse(const Matrix& m);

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
