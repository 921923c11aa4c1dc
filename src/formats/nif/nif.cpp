#include "formats/nif/nif.h"

#include <array>

#include "filetypes/signatures.h"
#include "formats/layout/tally.h"
#include "formats/nif/nif_collision.h"
#include "formats/nif/nif_file.h"
#include "formats/nif/nif_geometry.h"
#include "formats/nif/nif_scene.h"
#include "shapes/tree/tree_path.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

bool has_signature(const Document& document) {
  return has_tag(document.bytes, "Gamebryo File Format") || has_tag(document.bytes, "NetImmerse File Format");
}

bool recognises(const Document& document) {
  const std::string extension = extension_of(document.name);
  return document.format.empty() && (has_signature(document) || extension == "nif" || extension == "kf");
}

void add_texture_references(Document& document, const NifTree& tree) {
  tree.visit_references(tree.root(), [&](Trail trail) {
    const Node& node = trail.back();
    if (node.role != Role::kResource) return;
    const std::string slot = tree.note(node);
    document.references.push_back({to_text(tree.value(node)), slot.empty() ? "texture" : slot, path_of(trail)});
  });
  document.facts.add_count("texture paths", document.references.size());
}

// Returns whether any block can be drawn.
bool add_counts(Document& document, const NifTree& tree) {
  uint64_t vertices = 0;
  uint64_t triangles = 0;
  uint64_t budget = tree.node_budget() / 64;
  bool has_nodes = false;
  Tally collision;
  std::vector<bool> is_counted(tree.block_count());
  for (uint32_t number = 0; number < tree.block_count(); ++number) {
    const Field block = tree.block(number);
    if (!block["properties"]) continue;
    has_nodes = true;
    for (const Collider& collider : find_colliders(tree, block["collision"], budget)) collision.add(collider.summary);
    const std::optional<uint32_t> data_number = tree.number_of(block["data"]);
    if (!data_number || is_counted[*data_number]) continue;
    is_counted[*data_number] = true;
    const Field data = tree.block(*data_number);
    vertices += data["numVertices"].integer().value_or(0);
    // A skinned shape may keep its triangles in its partitions alone.
    triangles += data["points"] ? read_triangles(tree, data).size() / 3 : data["numTriangles"].integer().value_or(0);
  }
  if (budget == 0)
    document.diagnostics.add(
        {Severity::kWarning,
         "its collision shapes repeat or nest past the limit for a file of this size, so some are left out"});
  document.facts.add_count("vertices", vertices);
  document.facts.add_count("triangles", triangles);
  add_texture_references(document, tree);
  if (!collision.empty()) document.facts.add("collision", collision.phrases());
  return has_nodes;
}

Status read_nif(Document& document) {
  if (!has_signature(document)) {
    document.facts.add("status", "unrecognised");
    return fail(ErrorKind::kUnsupported, "not a NIF: its first line names neither Gamebryo nor NetImmerse, and ",
                describe_start(document.bytes));
  }
  static constexpr std::array kStatuses = {"fallout", "wrong-size", "damaged", "other-version"};
  const NifFile file = read_nif_file(document.bytes, document.diagnostics);
  const Field root(*file.tree);
  document.tree = file.tree;
  document.format = cat("NIF ", split(file.version, ',')[0]);
  document.facts.add("version", file.version);
  document.facts.add("status", kStatuses[static_cast<size_t>(file.status)]);
  if (file.status == NifStatus::kDamaged && file.tree->block_count() == 0) return {};

  document.facts.add_count("blocks", root["header"]["numBlocks"].integer().value_or(0));
  if (root["strings"]) document.facts.add_count("strings", root["strings"].size());
  if (file.status == NifStatus::kOtherVersion) {
    document.scene =
        nothing_to_draw(cat("NIF version ", file.version, " is unsupported, so its geometry cannot be read"));
  } else if (add_counts(document, *file.tree)) {
    document.scene = nif_scene(file.tree);
  } else {
    const bool is_animation = root["roots"].at(0).tag() == "NiControllerSequence";
    document.scene = nothing_to_draw(is_animation ? "it holds only an animation, with no geometry to draw"
                                                  : "it has no geometry to draw");
  }
  Tally types;
  for (const std::string_view type : file.block_types) types.add(type);
  if (!types.empty()) document.facts.add("block types", types.text());
  return {};
}

}  // namespace

const Format kNifFormat = {recognises, read_nif};

}  // namespace erfscope
