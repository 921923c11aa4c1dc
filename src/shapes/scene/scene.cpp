#include "shapes/scene/scene.h"

#include <algorithm>

namespace erfscope {
namespace {

// glTF numbers a skin's joints in 16 bits.
constexpr size_t kMostJoints = 0xFFFF;

class NothingToDraw final : public SceneSource {
 public:
  explicit NothingToDraw(std::string reason) : reason_(std::move(reason)) {}
  Result<Scene> build(Lookup& /*lookup*/, const SceneOptions& /*options*/) const override {
    return fail(ErrorKind::kInvalid, reason_);
  }
  bool has_content() const override { return false; }

 private:
  std::string reason_;
};

}  // namespace

uint32_t Scene::add_node(SceneNode node) {
  nodes.push_back(std::move(node));
  return static_cast<uint32_t>(nodes.size() - 1);
}

Index Scene::add_geometry(Geometry geometry, std::string_view name) {
  if (const uint32_t dropped = mend(geometry); dropped > 0) {
    warn(cat(name, ": left out ", counted(dropped, "triangle"), " with an index past its ",
             counted(geometry.vertex_count(), "vertex", "vertices")));
  }
  if (geometry.indices.empty()) return {};
  joints_needed_.push_back(
      geometry.joints.empty() ? 0 : std::min<uint32_t>(std::ranges::max(geometry.joints), kMostJoints) + 1);
  geometries.push_back(std::move(geometry));
  return geometries.size() - 1;
}

Index Scene::add_material(Material material) {
  materials.push_back(std::move(material));
  return materials.size() - 1;
}

uint32_t Scene::add_collision(SceneNode node) {
  node.name = cat("collision", node.name.empty() ? "" : "_", node.name);
  node.kind = PartKind::kCollision;
  return add_node(std::move(node));
}

void Scene::set_skin(uint32_t mesh_node, std::vector<Joint> joints) {
  const Index geometry = nodes[mesh_node].geometry;
  const uint32_t needed = geometry ? joints_needed_[*geometry] : 0;
  if (needed == 0) return;
  if (needed > joints.size() || joints.size() > kMostJoints) {
    warn(cat(nodes[mesh_node].name, " is drawn without its skin: the weights need ", counted(needed, "bone"),
             ", and it lists ", grouped(joints.size())));
    return;
  }
  std::vector<bool> is_taken(nodes.size());
  for (Joint& joint : joints) {
    if (nodes[joint.node].kind == PartKind::kGroup) nodes[joint.node].kind = PartKind::kBone;
    if (is_taken[joint.node]) {
      joint.node = add_node({.name = nodes[joint.node].name, .detail = "repeated joint", .parent = joint.node});
    } else {
      is_taken[joint.node] = true;
    }
  }
  nodes[mesh_node].skin = std::move(joints);
}

void Scene::warn(std::string message) { diagnostics.add({Severity::kWarning, std::move(message)}); }

std::vector<Matrix> Scene::world_matrices() const {
  std::vector<Matrix> world(nodes.size());
  for (size_t index = 0; index < nodes.size(); ++index) {
    const SceneNode& node = nodes[index];
    world[index] = (node.parent ? world[*node.parent] : Matrix()) * to_matrix(node.transform);
  }
  return world;
}

std::shared_ptr<const SceneSource> nothing_to_draw(std::string reason) {
  return std::make_shared<NothingToDraw>(std::move(reason));
}

}  // namespace erfscope
