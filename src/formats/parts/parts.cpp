#include "formats/parts/parts.h"

#include "formats/gff/gff.h"
#include "shapes/tree/tree_path.h"

namespace erfscope {
namespace {

struct Part {
  uint32_t label = 0;
  std::string_view extension;
  std::string_view purpose;
};

constexpr auto kParts = std::to_array<Part>({
    {23000, ".mmh", "part of the face"},
    {23001, ".tnt", "tint"},
    {23003, ".dds", "texture"},
    {23021, ".dds", "texture"},
    {3033, ".rml", "room"},
    {3025, ".mmh", "sky"},
    {3063, ".mmh", "model"},
    {3323, ".dds", "lightmap"},
    {3326, ".dds", "lightmap"},
    {3363, ".mmh", "scattered model"},
});

bool is_made_of_parts(const Document& document) {
  return is_gff4(document, "MORP") || is_gff4(document, "ARL") || is_gff4(document, "RML");
}

Status read_parts(Document& document) {
  for (const Part& part : kParts) describe_gff4_field(document, part.label, "", Role::kResource);
  const Tree& tree = *document.tree;
  return walk(tree, tree.root(), [&](Trail trail) {
    const Node& node = trail.back();
    // Lists of numbers are most of these files.
    if (node.kind == NodeKind::kList && node.size > 0 && node.role != Role::kResource &&
        tree.child(node, 0).kind == NodeKind::kValue) {
      return Step::kSkip;
    }
    if (node.role != Role::kResource || node.kind != NodeKind::kValue) return Step::kEnter;
    const Node& field = node.id ? node : trail[trail.size() - 2];
    const auto part = std::ranges::find(kParts, field.id.value_or(0), &Part::label);
    const std::string name(trim(to_text(tree.value(node))));
    if (part != kParts.end() && !name.empty())
      document.references.push_back(
          {cat(name, name.contains('.') ? "" : part->extension), std::string(part->purpose), path_of(trail)});
    return Step::kEnter;
  });
}

}  // namespace

const Format kPartsFormat = {is_made_of_parts, read_parts};

}  // namespace erfscope
