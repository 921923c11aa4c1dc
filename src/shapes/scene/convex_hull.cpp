// Grows a tetrahedron point by point: the faces that a point sees give way to a cone from their outline to the point.
#include <algorithm>
#include <array>
#include <cmath>

#include "shapes/scene/geometry.h"

namespace erfscope {
namespace {

struct Face {
  std::array<uint32_t, 3> corners;
  Vec3 normal;
};

class Hull {
 public:
  explicit Hull(std::vector<Vec3> points) : points_(std::move(points)) {}
  Geometry build();

 private:
  void add_face(uint32_t a, uint32_t b, uint32_t c) {
    faces_.push_back({{a, b, c}, unit(cross(points_[b] - points_[a], points_[c] - points_[a]))});
  }
  float height(const Face& face, uint32_t point) const {
    return dot(face.normal, points_[point] - points_[face.corners[0]]);
  }
  uint32_t farthest(Vec3 from, Vec3 ignored_direction, Vec3 other_ignored_direction) const;
  void start();
  void add_point(uint32_t point);

  std::vector<Vec3> points_;
  std::vector<Face> faces_;
  float tolerance_ = 0;
};

// The directions are zero, or of length 1 and at a right angle.
uint32_t Hull::farthest(Vec3 from, Vec3 ignored_direction, Vec3 other_ignored_direction) const {
  uint32_t best = 0;
  float best_distance = 0;
  for (uint32_t index = 0; index < points_.size(); ++index) {
    Vec3 offset = points_[index] - from;
    for (const Vec3& ignored : {ignored_direction, other_ignored_direction}) {
      offset = offset - (ignored * dot(offset, ignored));
    }
    if (length(offset) <= best_distance) continue;
    best = index;
    best_distance = length(offset);
  }
  return best;
}

void Hull::start() {
  const uint32_t a = farthest(points_[0], {}, {});
  uint32_t b = farthest(points_[a], {}, {});
  const Vec3 along = points_[b] - points_[a];
  uint32_t c = farthest(points_[a], unit(along), {});
  const Vec3 normal = unit(cross(along, points_[c] - points_[a]));
  uint32_t apex = farthest(points_[a], unit(along), cross(normal, unit(along)));
  tolerance_ = length(along) * 1e-5F;
  // Points in one plane get a sliver of thickness.
  if (std::abs(dot(points_[apex] - points_[a], normal)) <= 10 * tolerance_) {
    apex = static_cast<uint32_t>(points_.size());
    points_.push_back(((points_[a] + points_[b] + points_[c]) * (1.0F / 3)) + (normal * (100 * tolerance_)));
  }
  if (dot(points_[apex] - points_[a], normal) > 0) std::swap(b, c);
  add_face(a, b, c);
  add_face(b, a, apex);
  add_face(c, b, apex);
  add_face(a, c, apex);
}

void Hull::add_point(uint32_t point) {
  Indices outline;  // edges, as start × 65,536 + end
  std::erase_if(faces_, [&](const Face& face) {
    if (!(height(face, point) > tolerance_)) return false;
    for (size_t side = 0; side < 3; ++side) {
      const uint32_t start = face.corners[side];
      const uint32_t end = face.corners[(side + 1) % 3];
      if (std::erase(outline, (end << 16) | start) == 0) outline.push_back((start << 16) | end);
    }
    return true;
  });
  for (const uint32_t edge : outline) add_face(edge >> 16, edge & 0xFFFF, point);
}

Geometry Hull::build() {
  start();
  // A true hull has fewer than two faces a point. More means that rounding has torn it.
  for (uint32_t point = 0; point < points_.size() && faces_.size() < 4 * points_.size(); ++point) add_point(point);
  Geometry hull;
  for (const Vec3& point : points_) append_vec3(hull.positions, point);
  for (const Face& face : faces_) hull.add_fan(face.corners);
  return hull;
}

}  // namespace

Geometry convex_hull(std::span<const Vec3> points) {
  std::vector<Vec3> used;
  const size_t step = (points.size() + kHullPoints - 1) / kHullPoints;
  for (size_t index = 0; index < points.size(); index += step) {
    if (is_finite(points[index])) used.push_back(points[index]);
  }
  return used.size() < 3 ? Geometry() : Hull(std::move(used)).build();
}

}  // namespace erfscope
