#include "formats/nif/nif_scene.h"

#include "formats/nif/nif_collision.h"
#include "formats/nif/nif_geometry.h"
#include "formats/nif/nif_material.h"
#include "shapes/tree/tree_path.h"

namespace erfscope {
namespace {

class NifSceneBuilder {
 public:
  NifSceneBuilder(const NifTree& tree, Lookup& lookup)
      : tree_(tree), parts_(lookup, scene_), paths_(tree.block_count()), nodes_(tree.block_count()) {}
  Result<Scene> build();

 private:
  struct Pending {
    uint32_t block;
    Index parent;
    NifProperties properties;
    bool is_hidden = false;
  };

  void add_trees(const Field& roots);
  void add_node(Pending pending, std::vector<Pending>& waiting);
  void add_shape(const Field& shape, uint32_t node, const NifProperties& properties);
  void add_collision(const Field& object, uint32_t node);
  void add_skin(const Field& skin, uint32_t node);
  Index add_geometry(Geometry geometry, const std::string& key, std::string_view name);
  bool can_afford(uint64_t cost);

  const NifTree& tree_;
  Scene scene_;
  SceneParts parts_;
  std::vector<std::string> paths_;  // by block
  std::vector<Index> nodes_;        // by block
  std::vector<std::pair<Field, uint32_t>> skins_;
  NameTable geometries_;
  NameTable materials_;
  // Blocks can be shared, and so describe far more than the file holds. This counts the bytes that are decoded.
  uint64_t budget_ = 16 * tree_.node_budget();
  uint64_t collider_budget_ = tree_.node_budget() / 64;
};

bool NifSceneBuilder::can_afford(uint64_t cost) {
  if (cost >= budget_ && budget_ > 0)
    scene_.warn("some shapes are left out: they describe more than a file of this size can hold");
  budget_ -= std::min(cost, budget_);
  return budget_ > 0;
}

Index NifSceneBuilder::add_geometry(Geometry geometry, const std::string& key, std::string_view name) {
  const Index added = scene_.add_geometry(std::move(geometry), name);
  if (added) geometries_.add(key, *added);
  return added;
}

void NifSceneBuilder::add_shape(const Field& shape, uint32_t node, const NifProperties& properties) {
  const Field data = shape["data"];
  const Field skin = shape["skin"];
  if (materials_.add(properties.key(), static_cast<uint32_t>(scene_.materials.size())))
    scene_.add_material(properties.load(tree_, parts_));
  scene_.nodes[node].kind = PartKind::kMesh;
  scene_.nodes[node].material = materials_.find(properties.key());

  const std::string key = cat(data.node().data.offset);
  const bool is_skinned = tree_.number_of(skin).has_value();
  if (!is_skinned) scene_.nodes[node].geometry = geometries_.find(key);
  uint64_t cost = 0;
  for (const Field& block : {data, skin, skin["data"], skin["partition"]}) cost += block.node().data.size;
  if (scene_.nodes[node].geometry || !can_afford(cost)) return;

  Geometry geometry = read_geometry(tree_, data);
  const std::string name = scene_.nodes[node].name;
  if (Indices caps = is_skinned ? apply_skin(tree_, skin, geometry) : Indices(); !caps.empty()) {
    Geometry stumps = geometry;
    stumps.indices = std::move(caps);
    const uint32_t hidden = scene_.add_node({.name = name + " stump caps",
                                             .kind = PartKind::kMesh,
                                             .path = paths_[*tree_.number_of(skin)],
                                             .parent = node,
                                             .geometry = scene_.add_geometry(std::move(stumps), name),
                                             .material = scene_.nodes[node].material,
                                             .is_hidden = true});
    skins_.emplace_back(skin, hidden);
  }
  scene_.nodes[node].geometry = add_geometry(std::move(geometry), is_skinned ? "" : key, name);
  if (is_skinned) skins_.emplace_back(skin, node);
}

void NifSceneBuilder::add_collision(const Field& object, uint32_t node) {
  for (const Collider& collider : find_colliders(tree_, object, collider_budget_)) {
    const uint32_t block = tree_.number_of(collider.shape).value_or(0);
    const std::string key = cat(block, " ", collider.part);
    uint64_t cost = 0;
    for (const Field& part : {collider.shape, collider.shape["data"], collider.shape["strips"].at(collider.part)})
      cost += part.node().data.size;
    Index geometry = geometries_.find(key);
    if (!geometry && can_afford(cost))
      geometry = add_geometry(collider_geometry(tree_, collider), key, collider.summary);
    if (!geometry && collider.kind == ColliderKind::kUnknown)
      scene_.warn(cat("block ", block, " (", collider.shape.tag(), ") is a shape that cannot be drawn"));
    scene_.add_collision({.name = scene_.nodes[node].name,
                          .detail = collider.summary,
                          .path = paths_[block],
                          .parent = node,
                          .transform = to_transform(collider.placement),
                          .geometry = geometry});
  }
}

void NifSceneBuilder::add_skin(const Field& skin, uint32_t node) {
  std::vector<Joint> joints;
  const Field binds = skin["data"]["bones"];
  for (const Field bone : skin["bones"]) {
    const Index block = tree_.number_of(bone);
    if (!block || !nodes_[*block]) break;
    joints.push_back({*nodes_[*block], read_placement(binds.at(bone.node().index)["skinToBone"])});
  }
  scene_.set_skin(node, std::move(joints));
}

void NifSceneBuilder::add_node(Pending pending, std::vector<Pending>& waiting) {
  const Field block = tree_.block(pending.block);
  const bool is_bone =
      block["collision"].tag() == "bhkBlendCollisionObject" || block["name"].text().starts_with("Bip01");
  const uint32_t node =
      scene_.add_node({.name = to_preview(block["name"].value()),
                       .kind = is_bone ? PartKind::kBone : PartKind::kGroup,
                       .detail = std::string(block.tag()),
                       .path = paths_[pending.block],
                       .parent = pending.parent,
                       .transform = to_transform(read_placement(block)),
                       .is_hidden = pending.is_hidden || (block["flags"].integer().value_or(0) & 1) != 0});
  nodes_[pending.block] = node;
  pending.properties.add(tree_, block["properties"]);
  if (block["skin"]) add_shape(block, node, pending.properties);
  if (block.tag() == "NiCamera") scene_.nodes[node].kind = PartKind::kMarker;
  add_collision(block["collision"], node);

  const Field children = block["children"];
  const std::optional<int64_t> active = block["activeChild"].integer();
  for (uint32_t index = children.size(); index-- > 0;) {
    if (const Index child = tree_.number_of(children.at(index)))
      waiting.push_back({*child, node, pending.properties, active && active != index});
  }
}

void NifSceneBuilder::add_trees(const Field& roots) {
  for (const Field root : roots) {
    const Index number = tree_.number_of(root);
    if (!number || !root["properties"]) continue;
    for (std::vector<Pending> waiting = {{*number}}; !waiting.empty();) {
      const Pending next = waiting.back();
      waiting.pop_back();
      if (!nodes_[next.block]) add_node(next, waiting);
    }
  }
}

Result<Scene> NifSceneBuilder::build() {
  tree_.visit_references(tree_.root(), [&](Trail trail) {
    const Index block = trail.back().kind == NodeKind::kStruct ? tree_.number_of({tree_, trail.back()}) : Index();
    if (block) paths_[*block] = path_of(trail);
  });
  scene_.faces_plus_y = true;
  add_trees(Field(tree_)["roots"]);
  // The footer may be lost, or a root may be of a type that is not decoded.
  if (scene_.geometries.empty()) add_trees(Field(tree_)["otherBlocks"]);
  for (const auto& [skin, node] : skins_) add_skin(skin, node);
  if (scene_.nodes.empty()) return fail(ErrorKind::kInvalid, "it has no geometry or nodes to draw");
  return std::move(scene_);
}

class NifScene final : public SceneSource {
 public:
  explicit NifScene(std::shared_ptr<const NifTree> tree) : tree_(std::move(tree)) {}
  Result<Scene> build(Lookup& lookup, const SceneOptions& /*options*/) const override {
    return NifSceneBuilder(*tree_, lookup).build();
  }

 private:
  std::shared_ptr<const NifTree> tree_;
};

}  // namespace

std::shared_ptr<const SceneSource> nif_scene(std::shared_ptr<const NifTree> tree) {
  return std::make_shared<NifScene>(std::move(tree));
}

}  // namespace erfscope
