#include "formats/nif/nif_collision.h"

#include <utility>

#include "base/limits.h"
#include "base/reflection.h"
#include "formats/nif/nif_geometry.h"

namespace erfscope {
namespace {

constexpr float kHavokUnit = 6.99912F;

Matrix scaling(Vec3 scale) { return to_matrix({.scale = scale}); }

// The name of a number, or the number.
std::string named(const NifTree& tree, const Field& field) {
  const std::string name = tree.note(field.node());
  return name.empty() ? to_text(field.value()) : name;
}

ColliderKind simple_kind(std::string_view block_type) {
  if (block_type == "bhkSphereShape") return ColliderKind::kSphere;
  if (block_type == "bhkBoxShape") return ColliderKind::kBox;
  if (block_type == "bhkCapsuleShape") return ColliderKind::kCapsule;
  return block_type == "bhkConvexVerticesShape" ? ColliderKind::kConvexHull : ColliderKind::kUnknown;
}

class ColliderSearch {
 public:
  ColliderSearch(const NifTree& tree, const Field& body, uint64_t& budget)
      : tree_(tree), body_(body), budget_(budget) {}
  std::vector<Collider> run();

 private:
  bool spend() { return std::exchange(budget_, std::max<uint64_t>(budget_, 1) - 1) > 0; }
  void search(const Field& shape, const Matrix& placement, uint32_t depth);
  void add(Collider collider, const Field& filter, const Field& material);

  const NifTree& tree_;
  Field body_;
  uint64_t& budget_;
  std::vector<Collider> found_;
};

void ColliderSearch::add(Collider collider, const Field& filter, const Field& material) {
  std::string kind = enumerator_name(collider.kind);
  std::ranges::replace(kind, '-', ' ');
  if (collider.kind == ColliderKind::kUnknown) kind = collider.shape.tag();
  collider.summary = cat(kind, body_.tag().ends_with("Phantom") ? " phantom" : "");
  if (const Field layer = (filter ? filter : body_["filter"])["layer"])
    append(collider.summary, ", layer ", named(tree_, layer));
  if (material) append(collider.summary, ", material ", named(tree_, material));
  found_.push_back(std::move(collider));
}

void ColliderSearch::search(const Field& shape, const Matrix& placement, uint32_t depth) {
  if (depth > limits::kCollisionDepth) budget_ = 0;
  if (!spend() || !tree_.number_of(shape)) return;
  const std::string_view type = shape.tag();
  if (shape["shape"]) {
    const Floats m = shape["transform"].floats();
    search(shape["shape"],
           m.empty() ? placement : placement * affine(vec3_at(m), vec3_at(m, 4), vec3_at(m, 8), vec3_at(m, 12)),
           depth + 1);
  } else if (const Field list = shape["shapes"]) {
    for (uint32_t index = 0; index < list.size() && budget_ > 0; ++index) search(list.at(index), placement, depth + 1);
  } else if (type == "bhkPackedNiTriStripsShape") {
    const Field parts = shape["data"]["subShapes"];
    const Matrix scaled = placement * scaling(vec3_at(shape["scale"].floats()));
    for (uint32_t part = 0; part < std::max(parts.size(), 1U) && spend(); ++part) {
      add({shape, part, scaled, ColliderKind::kPackedTriangles}, parts.at(part)["filter"], parts.at(part)["material"]);
    }
  } else if (const Field strips = shape["strips"]) {
    // These alone are stored in scene units.
    const Matrix scaled = placement * scaling(vec3_at(shape["scale"].floats()) * (1 / kHavokUnit));
    for (uint32_t part = 0; part < strips.size() && spend(); ++part) {
      add({shape, part, scaled, ColliderKind::kTriangleStrips}, shape["filters"].at(part), shape["material"]);
    }
  } else if (const Field spheres = shape["spheres"]) {
    for (uint32_t part = 0; part < spheres.size() && spend(); ++part)
      add({shape, part, placement, ColliderKind::kSphere}, {}, shape["material"]);
  } else {
    add({shape, 0, placement, simple_kind(type)}, {}, shape["material"]);
  }
}

std::vector<Collider> ColliderSearch::run() {
  Matrix placement = scaling({kHavokUnit, kHavokUnit, kHavokUnit});
  // A plain rigid body and a phantom store a place too, which the game does not apply.
  if (body_.tag() == "bhkRigidBodyT") {
    placement = placement * to_matrix({vec3_at(body_["translation"].floats()), quat_at(body_["rotation"].floats())});
  }
  if (body_.tag() == "bhkAabbPhantom" && spend()) add({body_, 0, placement, ColliderKind::kBox}, {}, {});
  search(body_["shape"], placement, 0);
  return std::move(found_);
}

// The sub-shapes split the vertices into runs, and a triangle belongs to the run of its first corner.
Geometry packed_geometry(const NifTree& tree, const Field& data, uint32_t part) {
  const Floats positions = tree.numbers(data["vertices"]);
  const Indices runs = to_indices(tree.numbers(data["subShapes"], "numVertices"));
  uint64_t first = 0;
  for (uint32_t earlier = 0; earlier < part && earlier < runs.size(); ++earlier) first += runs[earlier];
  const uint64_t end = part + 1 < runs.size() ? first + runs[part] : UINT64_MAX;
  Geometry geometry = {.positions = positions};
  const Indices corners = to_indices(tree.numbers(data["triangles"], "indices"));
  for (size_t at = 0; at < corners.size(); at += 3) {
    if (corners[at] >= first && corners[at] < end) geometry.add_fan(std::span(corners).subspan(at, 3));
  }
  return geometry;
}

}  // namespace

std::vector<Collider> find_colliders(const NifTree& tree, const Field& collision_object, uint64_t& budget) {
  return ColliderSearch(tree, collision_object["body"], budget).run();
}

Geometry collider_geometry(const NifTree& tree, const Collider& collider) {
  const Field& shape = collider.shape;
  const auto point = [&shape](std::string_view name) { return vec3_at(shape[name].floats()); };
  if (shape["min"]) return box_geometry(point("min"), point("max"));
  if (collider.kind == ColliderKind::kBox) return box_geometry(-point("halfExtents"), point("halfExtents"));
  if (const Floats ball = shape["spheres"].at(collider.part).floats(); !ball.empty()) {
    return capsule_geometry(vec3_at(ball), vec3_at(ball), ball[3]);
  }
  if (collider.kind == ColliderKind::kSphere || collider.kind == ColliderKind::kCapsule) {
    return capsule_geometry(point("pointA"), point("pointB"), static_cast<float>(shape["radius"].number().value_or(0)));
  }
  if (collider.kind == ColliderKind::kPackedTriangles) return packed_geometry(tree, shape["data"], collider.part);
  if (const Field strips = shape["strips"].at(collider.part)) {
    return {.positions = tree.numbers(strips["vertices"]), .indices = read_triangles(tree, strips)};
  }
  if (collider.kind != ColliderKind::kConvexHull) return {};
  const Floats numbers = tree.numbers(shape["vertices"]);
  std::vector<Vec3> points;
  for (size_t at = 0; at < numbers.size(); at += 4) points.push_back(vec3_at(numbers, at));
  return convex_hull(points);
}

}  // namespace erfscope
