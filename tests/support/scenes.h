// Helpers for tests of scenes.
#pragma once

#include "shapes/scene/scene.h"
#include "support/support.h"

namespace erfscope {

inline Scene scene_of(FakeLookup& lookup, std::string_view name, const SceneOptions& options = {}) {
  return must(lookup.find(name)->scene->build(lookup, options));
}

inline uint32_t index_of(const Scene& scene, std::string_view name) {
  const auto found = std::ranges::find(scene.nodes, name, &SceneNode::name);
  EXPECT_NE(found, scene.nodes.end()) << "no node " << name;
  return found == scene.nodes.end() ? 0 : static_cast<uint32_t>(found - scene.nodes.begin());
}

inline const Geometry& geometry_of(const Scene& scene, std::string_view name) {
  return scene.geometries.at(scene.nodes[index_of(scene, name)].geometry.value());
}

// The lowest corner and then the highest, in the world, of all nodes of a kind.
inline Floats bounds_of(const Scene& scene, PartKind kind) {
  Floats bounds = {1e9, 1e9, 1e9, -1e9, -1e9, -1e9};
  const std::vector<Matrix> world = scene.world_matrices();
  for (size_t index = 0; index < world.size(); ++index) {
    const SceneNode& node = scene.nodes[index];
    for (size_t at = 0; node.kind == kind && node.geometry && at < scene.geometries[*node.geometry].positions.size();
         at += 3) {
      const Vec3 point = transformed(world[index], vec3_at(scene.geometries[*node.geometry].positions, at));
      bounds = {std::min(bounds[0], point.x), std::min(bounds[1], point.y), std::min(bounds[2], point.z),
                std::max(bounds[3], point.x), std::max(bounds[4], point.y), std::max(bounds[5], point.z)};
    }
  }
  return bounds;
}

// Positive for a closed surface whose faces look outwards.
inline float volume_of(const Geometry& geometry) {
  float volume = 0;
  for (size_t at = 0; at < geometry.indices.size(); at += 3) {
    const auto corner = [&](size_t index) {
      return vec3_at(geometry.positions, size_t{3} * geometry.indices[at + index]);
    };
    volume += dot(corner(0), cross(corner(1), corner(2))) / 6;
  }
  return volume;
}

inline std::vector<std::string> missing_of(const Scene& scene) {
  std::vector<std::string> names;
  for (const MissingPart& part : scene.missing) names.push_back(cat(part.name, " (", part.purpose, ")"));
  return names;
}

inline std::vector<std::string> details_of(const Scene& scene, PartKind kind) {
  std::vector<std::string> details;
  for (const SceneNode& node : scene.nodes) {
    if (node.kind == kind) details.push_back(node.detail);
  }
  return details;
}

// Each as "name (purpose)". Its path has to lead to a field.
inline std::vector<std::string> references_of(const Document& document) {
  std::vector<std::string> names;
  for (const Reference& reference : document.references) {
    node_at(document, reference.path);
    names.push_back(cat(reference.name, " (", reference.purpose, ")"));
  }
  return names;
}

inline Floats numbers_of(Vec3 v) { return {v.x, v.y, v.z}; }
inline Floats numbers_of(Quat q) { return {q.x, q.y, q.z, q.w}; }

inline auto is_near(const Floats& expected, float tolerance = 1e-4F) {
  return testing::Pointwise(testing::FloatNear(tolerance), expected);
}

// The rows of a folder's EXPECTED.tsv, by the names of its columns.
inline std::vector<std::map<std::string, std::string>> expected_rows(std::string_view folder) {
  const Bytes bytes = read_sample(cat(folder, "/EXPECTED.tsv"));
  const std::vector<std::string_view> lines = split_lines(trim(as_text(bytes)));
  const std::vector<std::string_view> names = split(lines[0], '\t');
  std::vector<std::map<std::string, std::string>> rows(lines.size() - 1);
  for (size_t row = 0; row < rows.size(); ++row) {
    const std::vector<std::string_view> cells = split(lines[row + 1], '\t');
    for (size_t column = 0; column < names.size(); ++column) rows[row][std::string(names[column])] = cells.at(column);
  }
  return rows;
}

// A fact as EXPECTED.tsv writes it.
inline std::string bare_fact(const Document& document, std::string_view label) {
  for (const Fact& fact : document.facts.all()) {
    if (fact.label != label) continue;
    std::string text = fact.count ? cat(*fact.count) : fact.text;
    std::erase(text, ' ');
    return text;
  }
  return "-";
}

}  // namespace erfscope
