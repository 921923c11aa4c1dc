#include "edit/draft.h"
#include "formats/editor.h"
#include "formats/registry.h"
#include "fuzz/exercise.h"
#include "shapes/tree/tree_path.h"
#include "text/numbers.h"

namespace erfscope::fuzz {
namespace {

// The value at `path` is left out. So is the text of a talk string, which is its child's.
std::vector<std::string> other_fields(const Tree& tree, const std::string& path) {
  std::vector<std::string> lines;
  succeeded(walk(tree, tree.root(), [&](Trail trail) {
    const Node& node = trail.back();
    const std::string own_path = path_of(trail);
    if (own_path == path) return Step::kSkip;
    const bool has_own_value = node.kind == NodeKind::kValue;
    lines.push_back(cat(own_path, " ", node.type, " ", node.size, " ", node.kind == NodeKind::kBroken ? "broken" : "",
                        has_own_value ? to_text(tree.value(node)) : ""));
    return Step::kEnter;
  }));
  return lines;
}

std::optional<std::string> editable_path(const Document& document, uint64_t ordinal) {
  std::optional<std::string> path;
  succeeded(walk(*document.tree, document.tree->root(), [&](Trail trail) {
    if (!document.editor->can_edit(trail.back())) return Step::kEnter;
    path = path_of(trail);
    return ordinal-- == 0 ? Step::kStop : Step::kEnter;
  }));
  return path;
}

}  // namespace

void exercise_edit(const NamedFile& input) {
  const size_t space = input.name.find(' ');
  const DocumentPtr before = read_document("edited.gff", input.bytes);
  if (space == std::string::npos || !before->editor) return;
  const std::optional<std::string> path =
      editable_path(*before, parse_unsigned(input.name.substr(0, space)).value_or(0));
  if (!path) return;
  const std::string text = input.name.substr(space + 1);
  Draft draft(before);
  const Result<bool> is_step = draft.replace(*path, text);
  if (!succeeded(is_step)) return;

  const DocumentPtr after = read_document("edited.gff", draft.document()->bytes);
  require(after->tree != nullptr, "an edited file can be read", *path);
  require(succeeded(draft.verify()), "what was accepted can be saved", *path);
  if (*is_step) draft.undo();
  require(draft.document()->bytes == input.bytes, "undo gives the original back", *path);
  const Tree& tree = *after->tree;
  require(other_fields(*before->tree, *path) == other_fields(tree, *path), "an edit changes no other field", *path);
  const auto trail = resolve_path(tree, *path);
  require(trail && trail->back().kind != NodeKind::kBroken, "an edited field can be read", *path);
  const Value value = tree.value(trail->back());
  if (const auto* stored = std::get_if<std::string>(&value))
    require(*stored == text, "a text reads as it was set", *path);
}

}  // namespace erfscope::fuzz
