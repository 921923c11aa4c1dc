#include "formats/brf/brf_scene.h"

#include <algorithm>
#include <array>

#include "base/limits.h"
#include "formats/brf/brf_geometry.h"
#include "formats/scene_parts.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

bool is_drawable(const BrfRecord& record) {
  return record.kind == BrfKind::kMesh || record.kind == BrfKind::kBody || record.kind == BrfKind::kSkeleton;
}

// `x.1` is a further part of `x`.
std::string_view whole_of(std::string_view name) {
  const size_t dot = name.rfind('.');
  return dot != std::string_view::npos && parse_unsigned(name.substr(dot + 1)) ? name.substr(0, dot) : name;
}

// Finds records of one kind by name: in the file itself, then in the other open BRFs, likely ones first.
class RecordFinder {
 public:
  struct Found {
    const RecordTree* tree;
    BrfRecord record;
  };

  RecordFinder(const RecordTree& tree, Lookup& lookup, BrfKind kind, std::string_view hint)
      : lookup_(lookup), kind_(kind) {
    add(tree, true);
    const std::vector<std::string> names = lookup.names_with_extension("brf");
    for (const bool likely : {true, false}) {
      for (const std::string& name : names) {
        if (lower(name).contains(hint) == likely && files_.size() < limits::kBrfFilesSearched) files_.push_back(name);
      }
    }
  }

  std::optional<Found> find(std::string_view name) {
    while (!numbers_.find(name) && searched_ < files_.size()) {
      DocumentPtr file = lookup_.find(files_[searched_++]);
      const auto* tree =
          file && file->format.starts_with("BRF") && file->tree && file->tree->kind() == TreeKind::kRecords
              ? static_cast<const RecordTree*>(file->tree.get())
              : nullptr;
      if (tree != nullptr && add(*tree, false)) kept_.push_back(std::move(file));
    }
    const Index number = numbers_.find(name);
    return number ? std::optional(found_[*number]) : std::nullopt;
  }

 private:
  bool add(const RecordTree& tree, bool is_own) {
    const size_t before = found_.size();
    for (BrfRecord& record : brf_records(tree)) {
      if (!is_own) record.path.clear();
      if (record.kind == kind_ && numbers_.add(record.name, static_cast<uint32_t>(found_.size())))
        found_.push_back({&tree, std::move(record)});
    }
    return found_.size() > before;
  }

  Lookup& lookup_;
  BrfKind kind_;
  std::vector<std::string> files_;
  size_t searched_ = 0;
  std::vector<DocumentPtr> kept_;
  std::vector<Found> found_;
  NameTable numbers_;
};

Material load_material(const std::string& name, RecordFinder& finder, SceneParts& parts) {
  Material material = {.name = name, .color = kUntextured};
  const std::optional<RecordFinder::Found> found = finder.find(name);
  if (!found) {
    parts.report_missing(name, "material");
    return material;
  }
  const Field& record = found->record.field;
  const int64_t flags = record["flags"].integer().value_or(0);
  const auto load = [&](std::string_view slot, std::string_view purpose, TextureUse use = TextureUse::kColor) {
    const std::string file = texture_file(record[slot]);
    return file.empty() ? Index() : parts.texture(file, purpose, use);
  };
  material.diffuse = load("diffuseA", "diffuse map");
  material.normal =
      load("bump", "normal map", (flags & (1 << 28)) != 0 ? TextureUse::kColor : TextureUse::kGreenDownNormals);
  material.specular_color = load("specularMap", "specular map");
  if (!material.diffuse) return material;
  static constexpr std::array<float, 4> kCutoffs = {0, 8 / 256.0F, 136 / 256.0F, 251 / 256.0F};
  material.color = Material().color;
  material.is_unlit = (flags & 2) != 0;
  material.cutoff = kCutoffs[(flags >> 12) & 3];
  if ((flags & 0x700) != 0) material.opacity = Opacity::kBlended;
  if (material.cutoff > 0) material.opacity = Opacity::kCutOut;
  return material;
}

class BrfScene final : public SceneSource {
 public:
  explicit BrfScene(std::shared_ptr<const RecordTree> tree) : tree_(std::move(tree)) {}

  Result<Scene> build(Lookup& lookup, const SceneOptions& options) const override;
  std::vector<SceneRecord> records() const override {
    std::vector<SceneRecord> drawable;
    for (const BrfRecord& record : brf_records(*tree_)) {
      if (is_drawable(record)) drawable.push_back(record);
    }
    return drawable;
  }

 private:
  void add_overlay(Scene& scene, Lookup& lookup, const BrfRecord& mesh, const std::string& overlay) const;

  std::shared_ptr<const RecordTree> tree_;
};

void BrfScene::add_overlay(Scene& scene, Lookup& lookup, const BrfRecord& mesh, const std::string& overlay) const {
  RecordFinder bodies(*tree_, lookup, BrfKind::kBody, "bod");
  const auto match = bodies.find(cat("bo_", std::string_view(mesh.name).substr(0, mesh.name.find('.'))));
  if (match) scene.overlays.push_back(scene.matching_overlay = match->record.name);
  for (const BrfRecord& record : brf_records(*tree_)) {
    if (record.kind == BrfKind::kBody && record.name != scene.matching_overlay) scene.overlays.push_back(record.name);
  }
  const std::string& name = overlay == kMatchingOverlay ? scene.matching_overlay : overlay;
  if (name.empty()) return;
  if (const auto body = bodies.find(name)) {
    add_body(scene, *body->tree, body->record);
  } else {
    scene.missing.push_back({name, "body"});
  }
}

Result<Scene> BrfScene::build(Lookup& lookup, const SceneOptions& options) const {
  const std::vector<BrfRecord> all = brf_records(*tree_);
  const auto found = std::ranges::find_if(
      all, [&](const BrfRecord& record) { return record.path == options.record && is_drawable(record); });
  const BrfRecord* chosen = found == all.end() ? nullptr : &*found;
  if (chosen == nullptr && !options.record.empty())
    return fail(ErrorKind::kNotFound, "there is no mesh, body or skeleton at ", options.record);
  const bool is_mesh = chosen != nullptr && chosen->kind == BrfKind::kMesh;

  Scene scene;
  scene.faces_plus_y = true;
  SceneParts parts(lookup, scene);
  RecordFinder finder(*tree_, lookup, BrfKind::kMaterial, "mat");
  NameTable materials;
  for (const BrfRecord& record : all) {
    const bool is_part = is_mesh && record.kind == BrfKind::kMesh && record.name != chosen->name &&
                         whole_of(record.name) == chosen->name;
    if (chosen != nullptr && chosen != &record && !is_part) continue;
    if (record.kind == BrfKind::kBody) add_body(scene, *tree_, record);
    if (record.kind == BrfKind::kSkeleton) add_skeleton(scene, record);
    if (record.kind != BrfKind::kMesh) continue;
    const std::string name = record.field["material"].text();
    if (!name.empty() && materials.add(name, static_cast<uint32_t>(scene.materials.size())))
      scene.add_material(load_material(name, finder, parts));
    add_mesh(scene, *tree_, record, materials.find(name));
  }
  if (is_mesh) add_overlay(scene, lookup, *chosen, options.overlay);
  if (!scene.missing.empty() && lookup.names_with_extension("brf").size() > limits::kBrfFilesSearched)
    scene.warn(
        cat("only the first ", limits::kBrfFilesSearched, " of the open BRF files were searched for what is missing"));
  return scene;
}

}  // namespace

std::shared_ptr<const SceneSource> brf_scene(std::shared_ptr<const RecordTree> tree) {
  return std::make_shared<BrfScene>(std::move(tree));
}

}  // namespace erfscope
