#include "formats/model/model_scene.h"

#include "base/limits.h"
#include "formats/gff/gff.h"
#include "formats/model/clips.h"
#include "formats/model/collision.h"
#include "formats/model/material.h"
#include "formats/model/mesh.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

constexpr Property kStartsHidden = {6346};
constexpr Property kBonesUsed = {6255, "BonesUsed"};

Index add_chunk(Scene& scene, ChunkReader& reader, const Field& chunk, std::string_view name) {
  Result<Geometry> geometry = reader.read(chunk);
  if (geometry) return scene.add_geometry(*std::move(geometry), name);
  scene.warn(cat(name, " is not drawn: ", geometry.error().message()));
  return {};
}

// An MSH, whose chunks are decoded once however many nodes show them.
struct MeshFile {
  explicit MeshFile(DocumentPtr file)
      : document(std::move(file)), reader(*document), chunks(Field(*document->tree)[kMeshChunks]) {
    for (const Field chunk : chunks) numbers.add(chunk[kChunkLabel].text(), chunk.node().index);
  }

  DocumentPtr document;
  ChunkReader reader;
  Field chunks;
  NameTable numbers;
  NameTable geometries;
};

class ModelBuilder {
 public:
  // Only the document that was opened gives its nodes a path.
  ModelBuilder(Lookup& lookup, const Document& model, const Document& opened)
      : lookup_(lookup), model_(model), opened_(opened), nodes_(read_hierarchy(model)), cloth_reader_(model) {}

  Scene build(const SceneOptions& options);

 private:
  MeshFile* mesh_file(const std::string& name);
  Index geometry_of(const ModelNode& node);
  Index material_of(const ModelNode& node);
  void add_skins();
  void add_shapes(const Document& file, const std::vector<ModelNode>& owners);

  Lookup& lookup_;
  const Document& model_;
  const Document& opened_;
  std::vector<ModelNode> nodes_;
  Scene scene_;
  SceneParts parts_{lookup_, scene_};
  ChunkReader cloth_reader_;
  std::vector<std::unique_ptr<MeshFile>> mesh_files_;  // null for one that cannot be used
  NameTable mesh_file_numbers_;
  NameTable materials_;
  std::string default_mesh_file_ = nodes_[0].text(kModelMeshFile);
};

MeshFile* ModelBuilder::mesh_file(const std::string& name) {
  if (mesh_file_numbers_.add(name, static_cast<uint32_t>(mesh_files_.size()))) {
    DocumentPtr file = parts_.find(name, "mesh");
    const bool is_mesh = file && is_gff4(*file, "MESH");
    if (file && !is_mesh) scene_.warn(cat(name, " cannot be read as a mesh"));
    mesh_files_.push_back(is_mesh ? std::make_unique<MeshFile>(std::move(file)) : nullptr);
  }
  return mesh_files_[*mesh_file_numbers_.find(name)].get();
}

Index ModelBuilder::geometry_of(const ModelNode& node) {
  for (const Element& part : node.parts) {
    if (part.tag != "msgr") continue;
    if (part.is_xml()) return scene_.add_geometry(read_mesh_group(part.field), node.name);
    const Field chunk = part.field[kMeshChunks].size() > 0 ? part.field[kMeshChunks].at(0) : part.field;
    return add_chunk(scene_, cloth_reader_, chunk, node.name);
  }
  const std::string chunk = node.text(kChunkName);
  const std::string own_file = node.text(kNodeMeshFile);
  const std::string& name = own_file.empty() ? default_mesh_file_ : own_file;
  if (chunk.empty()) return {};
  if (name.empty()) scene_.warn(cat(node.name, " is not drawn: the model names no MSH file"));
  MeshFile* file = name.empty() ? nullptr : mesh_file(with_extension(name, "msh"));
  if (file == nullptr) return {};
  if (const Index known = file->geometries.find(chunk)) return known;
  const Index number = file->numbers.find(chunk);
  if (!number) parts_.report_missing(chunk, cat("chunk of ", name));
  const Index geometry = number ? add_chunk(scene_, file->reader, file->chunks.at(*number), chunk) : Index();
  if (geometry) file->geometries.add(chunk, *geometry);
  return geometry;
}

Index ModelBuilder::material_of(const ModelNode& node) {
  const std::string name = node.text(kMaterialName);
  if (name.empty()) return {};
  if (materials_.add(name, static_cast<uint32_t>(scene_.materials.size()))) {
    const DocumentPtr file = parts_.find(with_extension(name, "mao"), "material");
    if (file && !is_material(*file)) scene_.warn(cat(file->name, " cannot be read as a material"));
    scene_.add_material(load_material(name, file.get(), parts_));
  }
  return materials_.find(name);
}

// No bind matrices are stored: the rest pose is the bind pose.
void ModelBuilder::add_skins() {
  NameTable bones;
  for (uint32_t index = 0; index < nodes_.size(); ++index) {
    const uint32_t bone = to_indices({nodes_[index].number(kBoneIndex, -1)})[0];
    if (bone == UINT32_MAX) continue;
    bones.add(cat(bone), index);
    if (nodes_[index].kind == PartKind::kGroup) scene_.nodes[index].kind = PartKind::kBone;
  }
  const std::vector<Matrix> world = scene_.world_matrices();
  for (uint32_t index = 0; index < nodes_.size(); ++index) {
    std::vector<Joint> joints;
    for (const uint32_t bone : to_indices(nodes_[index].numbers(kBonesUsed))) {
      const Index found = bones.find(cat(bone));
      if (!found) parts_.report_missing(cat("bone ", bone), cat("used by ", nodes_[index].name));
      joints.push_back({found.value_or(0), inverse_or_identity(world[found.value_or(0)]) * world[index]});
    }
    scene_.set_skin(index, std::move(joints));
  }
}

// A PHY repeats the names of the model's nodes, without their transforms.
void ModelBuilder::add_shapes(const Document& file, const std::vector<ModelNode>& owners) {
  NameTable names;
  for (uint32_t index = 0; index < nodes_.size(); ++index) names.add(nodes_[index].name, index);
  uint64_t budget = limits::tree_nodes(file.bytes.size());
  for (uint32_t index = 0; index < owners.size(); ++index) {
    const Index parent = &file == &model_ ? index : names.find(owners[index].name);
    for (Element shape : owners[index].parts) {
      if (shape.tag != "shap") continue;
      if (!parent && index > 0) parts_.report_missing(owners[index].name, "node that a collision shape hangs on");
      if (&file != &opened_) shape.path.clear();
      add_collision_shape(scene_, shape, parent.value_or(0), budget);
    }
  }
}

Scene ModelBuilder::build(const SceneOptions& options) {
  for (const ModelNode& node : nodes_) {
    SceneNode added = {node.name,   node.kind,     std::string(node.description), &model_ == &opened_ ? node.path : "",
                       node.parent, node.transform};
    if (node.kind == PartKind::kMesh) {
      added.geometry = geometry_of(node);
      added.material = material_of(node);
      added.is_hidden = !node.is_xml() && node.number(kStartsHidden) != 0;
      if (!added.geometry && node.text(kChunkName).empty()) added.kind = PartKind::kGroup;
    }
    scene_.add_node(std::move(added));
  }
  add_skins();
  add_shapes(model_, nodes_);
  if (&opened_ != &model_) {
    add_shapes(opened_, read_hierarchy(opened_));
  } else if (is_gff4(model_, "PHY")) {
    parts_.report_missing(cat(stem_of(model_.name), ".mmh"), "model, which places the shapes");
  } else if (is_gff4(model_, "MMH")) {
    const DocumentPtr physics = parts_.find(cat(stem_of(model_.name), ".phy"), "collision shapes");
    if (physics && is_gff4(*physics, "PHY")) add_shapes(*physics, read_hierarchy(*physics));
    if (physics && !is_gff4(*physics, "PHY")) scene_.warn(cat(physics->name, " cannot be read as collision shapes"));
  }
  add_clips(scene_, nodes_, lookup_, options);
  return std::move(scene_);
}

class ModelScene final : public SceneSource {
 public:
  explicit ModelScene(const Document& document) : document_(document) {}

  Result<Scene> build(Lookup& lookup, const SceneOptions& options) const override {
    const DocumentPtr model = is_gff4(document_, "PHY") ? lookup.find(cat(stem_of(document_.name), ".mmh")) : nullptr;
    return ModelBuilder(lookup, model && is_gff4(*model, "MMH") ? *model : document_, document_).build(options);
  }

  uint32_t count_bound_tracks(const CurveSet& clip) const override {
    const std::vector<ModelNode> nodes = read_hierarchy(document_);
    const ClipBinder binder(nodes);
    uint32_t bound = 0;
    for (const Track& track : clip.tracks) bound += binder.node_of(track) ? 1 : 0;
    return bound;
  }

 private:
  const Document& document_;
};

class MeshScene final : public SceneSource {
 public:
  explicit MeshScene(const Document& document) : document_(document) {}

  Result<Scene> build(Lookup& /*lookup*/, const SceneOptions& /*options*/) const override {
    Scene scene;
    ChunkReader reader(document_);
    for (const Field chunk : Field(*document_.tree)[kMeshChunks]) {
      const std::string name = chunk[kChunkLabel].text();
      scene.add_node({.name = name,
                      .kind = PartKind::kMesh,
                      .path = cat(kMeshChunks, "/", chunk.node().index),
                      .geometry = add_chunk(scene, reader, chunk, name)});
    }
    if (scene.nodes.empty()) return fail(ErrorKind::kInvalid, "the mesh has no chunks, so there is nothing to draw");
    return scene;
  }

 private:
  const Document& document_;
};

}  // namespace

std::shared_ptr<const SceneSource> model_scene(const Document& document) {
  return std::make_shared<ModelScene>(document);
}
std::shared_ptr<const SceneSource> mesh_scene(const Document& document) {
  return std::make_shared<MeshScene>(document);
}

}  // namespace erfscope
