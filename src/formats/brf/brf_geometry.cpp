#include "formats/brf/brf_geometry.h"

namespace erfscope {
namespace {

std::string path_below(const std::string& path, std::string_view step) {
  return path.empty() ? "" : cat(path, "/", step);
}

Geometry shape_geometry(const RecordTree& tree, const Field& shape) {
  if (const Field radius = shape["radius"]) {
    const auto centre = [&shape](std::string_view end) {
      return vec3_at((shape["centre"] ? shape["centre"] : shape[end]).floats());
    };
    return capsule_geometry(centre("centreA"), centre("centreB"), static_cast<float>(radius.number().value_or(0)));
  }
  Geometry geometry = {.positions = tree.numbers(shape["points"])};
  for (const Field polygon : shape["polygons"]) geometry.add_fan(to_indices(tree.numbers(polygon["indices"])));
  if (shape["kind"].text() != "face") return geometry;
  for (uint32_t corner = 2; corner < geometry.vertex_count(); ++corner) geometry.add_triangle(0, corner - 1, corner);
  return geometry;
}

// Reading has limited how deep composites nest.
void add_shape(Scene& scene, const RecordTree& tree, const Field& shape, SceneNode node) {
  const std::string name = node.name;
  const std::string parts_path = path_below(node.path, node.parent ? "parts" : "shape/parts");
  const std::string flags = shape["flags"] ? tree.note(shape["flags"].node()) : "";
  node.detail = cat(shape["kind"].text(), flags.empty() ? "" : ", ", flags);
  node.geometry = scene.add_geometry(shape_geometry(tree, shape), name);
  const uint32_t added = scene.add_collision(std::move(node));
  for (const Field part : shape["parts"]) {
    const std::string index = cat(part.node().index);
    add_shape(scene, tree, part,
              {.name = cat(name, ".", index), .path = path_below(parts_path, index), .parent = added});
  }
}

}  // namespace

void add_mesh(Scene& scene, const RecordTree& tree, const BrfRecord& mesh, Index material) {
  const Field corners = mesh.field["corners"];
  const Floats positions = tree.numbers(mesh.field["positions"]);
  Geometry geometry = {.normals = tree.numbers(corners, "normal"),
                       .uvs = tree.numbers(corners, "uv"),
                       .colors = tree.numbers(corners, "colourBGRA"),
                       .indices = to_indices(tree.numbers(mesh.field["faces"]))};
  uint32_t strays = 0;
  for (const uint32_t position : to_indices(tree.numbers(corners, "position"))) {
    const bool exists = position < positions.size() / 3;
    append_vec3(geometry.positions, exists ? vec3_at(positions, size_t{position} * 3) : Vec3());
    strays += exists ? 0 : 1;
  }
  if (strays > 0) scene.warn(cat(mesh.name, " has ", counted(strays, "corner"), " whose position does not exist"));
  for (size_t blue = 0; blue < geometry.colors.size(); blue += 4)
    std::swap(geometry.colors[blue], geometry.colors[blue + 2]);
  for (float& channel : geometry.colors) channel /= 255;
  scene.add_node({.name = mesh.name,
                  .kind = PartKind::kMesh,
                  .path = mesh.path,
                  .geometry = scene.add_geometry(std::move(geometry), mesh.name),
                  .material = material});
}

void add_body(Scene& scene, const RecordTree& tree, const BrfRecord& body) {
  add_shape(scene, tree, body.field["shape"], {.name = to_preview(body.name), .path = body.path});
}

void add_skeleton(Scene& scene, const BrfRecord& skeleton) {
  const uint32_t top = scene.add_node({.name = skeleton.name, .detail = "skeleton", .path = skeleton.path});
  const Field bones = skeleton.field["bones"];
  // A bone may be stored before its parent. The last list is of the roots.
  std::vector<Indices> children(bones.size() + 1);
  for (const Field bone : bones) {
    const auto parent = static_cast<uint32_t>(bone["parent"].integer().value_or(-1));
    children[std::min(parent, bones.size())].push_back(bone.node().index);
  }
  // The bone of each node from `top` on.
  Indices placed = {bones.size()};
  for (uint32_t next = 0; next < placed.size(); ++next) {
    for (const uint32_t index : children[placed[next]]) {
      const Field bone = bones.at(index);
      const auto vector = [&bone](std::string_view name) { return vec3_at(bone[name].floats()); };
      placed.push_back(index);
      scene.add_node(
          {.name = bone["name"] ? bone["name"].text() : cat("bone ", index),
           .kind = PartKind::kBone,
           .path = cat(skeleton.path, "/bones/", index),
           .parent = top + next,
           .transform = to_transform(affine(vector("axisX"), vector("axisY"), vector("axisZ"), vector("origin")))});
    }
  }
  if (placed.size() <= bones.size())
    scene.warn(cat(skeleton.name, " has bones that are their own ancestors, which are left out"));
}

}  // namespace erfscope
