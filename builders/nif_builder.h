// Builds Fallout NIF files. Blocks name each other by their place in the list:
//
//   build({{node(0, {1}), shape(kNone, 2), triangles(geometry)}, {"Root"}})
#pragma once

#include <optional>
#include <string>

#include "shapes/scene/geometry.h"

namespace erfscope::nif {

inline constexpr int32_t kNone = -1;
using Refs = std::vector<int32_t>;

struct Block {
  std::string type;
  Bytes bytes;
  std::optional<uint32_t> declared_size;
};

struct Placement {
  Matrix matrix;
  Refs properties;
  int32_t collision = kNone;
  uint32_t flags = 14;
};

Block node(int32_t name, const Refs& children, const Placement& placement = {}, std::string type = "NiNode");
Block shape(int32_t name, int32_t data, const Placement& placement = {}, int32_t skin = kNone);
Block triangles(const Geometry& geometry);
Block strips(const Floats& positions, const std::vector<Indices>& runs);

Block shader(int32_t texture_set);
Block texture_set(const std::vector<std::string>& paths);
Block texturing(int32_t source);
Block source_texture(int32_t path);
Block alpha(uint16_t flags, uint8_t threshold);

// `parts` are the body parts of the partitions.
Block skin_instance(int32_t data, int32_t partition, const Refs& bones, const Indices& parts = {});
// Each bone has one vertex wholly: bone 0 the first, and so on.
Block skin_data(const std::vector<Vec3>& skin_to_bone);
// A partition for each list of triangles.
Block skin_partition(const std::vector<Indices>& partitions);

Block collision_object(int32_t body, std::string type = "bhkCollisionObject");
Block rigid_body(int32_t shape, uint8_t layer, const Transform& place = {}, std::string type = "bhkRigidBody");
Block phantom(int32_t shape, uint8_t layer);
Block sphere(uint32_t material, float radius);
Block box(uint32_t material, Vec3 half_extents);
Block capsule(uint32_t material, float radius, Vec3 a, Vec3 b);
Block convex_vertices(uint32_t material, const std::vector<Vec3>& points);
Block transform_shape(int32_t shape, const Matrix& matrix);
Block list_shape(const Refs& shapes);
Block mopp(int32_t shape);
Block packed_shape(int32_t data);
Block strips_shape(uint32_t material, int32_t data, uint8_t layer);

struct SubShape {
  uint8_t layer;
  uint32_t vertices;
  uint32_t material;
};
Block packed_data(const Geometry& geometry, const std::vector<SubShape>& parts);

struct File {
  std::vector<Block> blocks;
  std::vector<std::string> strings;
  Refs roots = {0};
  uint32_t user_version = 11;
  uint32_t bs_version = 34;
};

Bytes build(const File& file);

}  // namespace erfscope::nif
