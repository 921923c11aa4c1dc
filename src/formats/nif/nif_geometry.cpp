#include "formats/nif/nif_geometry.h"

namespace erfscope {
namespace {

uint32_t looked_up(const Indices& table, uint32_t index) { return index < table.size() ? table[index] : UINT32_MAX; }

bool is_stump_cap(int64_t part) { return (part > 100 && part <= 113) || (part > 200 && part <= 213); }

void add_partition_weights(const NifTree& tree, const Field& partition, const Indices& map, Geometry& geometry) {
  const Indices bones = to_indices(tree.numbers(partition["bones"]));
  const Indices slots = to_indices(tree.numbers(partition["boneIndices"]));
  const Floats weights = tree.numbers(partition["weights"]);
  const auto each = static_cast<uint32_t>(partition["numWeights"].integer().value_or(0));
  // A vertex on a seam is in several partitions, with the same weights.
  for (uint32_t at = 0; at < weights.size(); ++at) {
    const uint32_t vertex = map.empty() ? at / each : looked_up(map, at / each);
    if (at % each == 0 && vertex < geometry.weights.size() / 4)
      std::fill_n(&geometry.weights[size_t{vertex} * 4], 4, 0.0F);
    geometry.add_weight(vertex, looked_up(bones, looked_up(slots, at)), weights[at]);
  }
}

}  // namespace

Indices read_triangles(const NifTree& tree, const Field& data) {
  if (data["triangles"]) return to_indices(tree.numbers(data["triangles"]));
  const Indices points = to_indices(tree.numbers(data["points"]));
  Geometry strips;
  size_t start = 0;
  for (const uint32_t length : to_indices(tree.numbers(data["stripLengths"]))) {
    for (size_t step = 0; step + 2 < length && start + step + 2 < points.size(); ++step) {
      const uint32_t a = points[start + step];
      const uint32_t b = points[start + step + 1 + (step % 2)];
      const uint32_t c = points[start + step + 2 - (step % 2)];
      if (a != b && b != c && a != c) strips.add_triangle(a, b, c);
    }
    start += length;
  }
  return std::move(strips.indices);
}

Geometry read_geometry(const NifTree& tree, const Field& data) {
  return {.positions = tree.numbers(data["vertices"]),
          .normals = tree.numbers(data["normals"]),
          .uvs = tree.numbers(data["uv"]),
          .colors = tree.numbers(data["colours"]),
          .indices = read_triangles(tree, data)};
}

Indices apply_skin(const NifTree& tree, const Field& skin, Geometry& geometry) {
  for (const Field bone : skin["data"]["bones"]) {
    const Indices vertices = to_indices(tree.numbers(bone["weights"], "vertex"));
    const Floats weights = tree.numbers(bone["weights"], "weight");
    for (size_t at = 0; at < weights.size(); ++at) geometry.add_weight(vertices[at], bone.node().index, weights[at]);
  }
  const bool needs_weights = geometry.weights.empty();
  Indices shown;
  Indices caps;
  for (const Field partition : skin["partition"]["partitions"]) {
    const Indices map = to_indices(tree.numbers(partition["vertexMap"]));
    const bool is_cap = is_stump_cap(skin["parts"].at(partition.node().index)["part"].integer().value_or(0));
    for (const uint32_t index : read_triangles(tree, partition))
      (is_cap ? caps : shown).push_back(map.empty() ? index : looked_up(map, index));
    if (needs_weights) add_partition_weights(tree, partition, map, geometry);
  }
  if (geometry.indices.empty() || !caps.empty()) geometry.indices = std::move(shown);
  return caps;
}

Matrix read_placement(const Field& record) {
  const Floats m = record["rotation"].floats();
  const auto scale = static_cast<float>(record["scale"].number().value_or(1));
  if (m.size() != 9) return {};
  return affine(Vec3{m[0], m[3], m[6]} * scale, Vec3{m[1], m[4], m[7]} * scale, Vec3{m[2], m[5], m[8]} * scale,
                vec3_at(record["translation"].floats()));
}

}  // namespace erfscope
