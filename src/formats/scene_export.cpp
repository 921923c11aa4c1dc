#include "formats/scene_export.h"

#include "shapes/scene/glb.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

void hide_nodes(Scene& scene, const std::vector<uint32_t>& numbers) {
  std::vector<bool> is_hidden(scene.nodes.size());
  for (const uint32_t number : numbers) {
    if (number < is_hidden.size()) is_hidden[number] = true;
  }
  std::vector<Geometry> shown;
  std::vector<Index> new_numbers(scene.geometries.size());
  for (size_t number = 0; number < scene.nodes.size(); ++number) {
    SceneNode& node = scene.nodes[number];
    if (is_hidden[number] || (node.parent && is_hidden[*node.parent])) {
      is_hidden[number] = true;
      node.geometry.reset();
      node.skin.clear();
    }
    if (!node.geometry) continue;
    Index& moved = new_numbers[*node.geometry];
    if (!moved) {
      moved = shown.size();
      shown.push_back(std::move(scene.geometries[*node.geometry]));
    }
    node.geometry = moved;
  }
  scene.geometries = std::move(shown);
}

void drop_textures(Scene& scene) {
  scene.textures.clear();
  for (Material& material : scene.materials)
    material = {.name = material.name, .color = kUntextured, .is_two_sided = material.is_two_sided};
}

}  // namespace

Result<ExportedScene> export_glb(const Document& document, Lookup& lookup, const SceneOptions& options) {
  if (!document.scene) {
    for (const Diagnostic& diagnostic : document.diagnostics.all()) {
      if (diagnostic.severity == Severity::kError) return fail(ErrorKind::kMalformed, diagnostic.message);
    }
    return fail(ErrorKind::kInvalid, "it is not a model, so there is nothing to draw");
  }
  Scene scene = TRY(document.scene->build(lookup, options));
  if (!options.hidden_nodes.empty()) hide_nodes(scene, options.hidden_nodes);
  if (!options.has_textures) drop_textures(scene);
  Bytes glb = write_glb(scene, file_name_of(document.name));
  return ExportedScene{std::move(glb), std::move(scene)};
}

}  // namespace erfscope
