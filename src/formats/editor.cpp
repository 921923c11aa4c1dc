#include "formats/editor.h"

#include "formats/registry.h"
#include "shapes/tree/tree_path.h"
#include "text/encoding.h"

namespace erfscope {
namespace {

bool overlap(ByteRange a, ByteRange b) {
  return a.size > 0 && b.size > 0 && (a.contains(b.offset) || b.contains(a.offset));
}

// A path may lead through a link, so nodes are told apart by their place and their parent's.
bool is_same_field(Trail a, Trail b) {
  const auto place = [](Trail trail) { return std::pair(trail.back().index, trail[trail.size() - 2].data.offset); };
  return a.size() > 1 && b.size() > 1 && place(a) == place(b) && a.back().type == b.back().type;
}

ByteView bytes_of(const Document& document, const Node& node) {
  const bool holds_value = node.kind == NodeKind::kValue || is_byte_list(node);
  return holds_value && node.data.size > 0 ? ByteView(document.bytes).subspan(node.data.offset, node.data.size)
                                           : ByteView();
}

// In an irregular file, a field can lie on the header or on a table, or point past the end to where the file then
// grows.
bool differs_only_in(const Document& before, const Document& after, Trail edited) {
  if (!after.editor) return false;
  std::vector<Node> twins = {after.tree->root()};
  bool is_past_edit = false;
  bool is_same = true;
  const Status walked = walk(*before.tree, before.tree->root(), [&](Trail trail) {
    const Node& node = trail.back();
    twins.resize(trail.size());
    if (trail.size() > 1) twins.back() = after.tree->child(twins[trail.size() - 2], node.index);
    const Node& twin = twins.back();
    is_same = twin.kind == node.kind && twin.id == node.id && twin.name == node.name && twin.type == node.type;
    if (is_same && is_same_field(trail, edited) && !std::exchange(is_past_edit, true)) return Step::kSkip;
    is_same = is_same && twin.size == node.size && as_text(bytes_of(before, node)) == as_text(bytes_of(after, twin));
    if (!is_same) return Step::kStop;
    return is_byte_list(node) ? Step::kSkip : Step::kEnter;
  });
  return walked && is_same;
}

}  // namespace

bool is_shared(const Tree& tree, Trail trail, ByteRange bytes) {
  bool shared = false;
  const Status walked = walk(tree, tree.root(), [&](Trail other) {
    const Node& node = other.back();
    if (is_same_field(other, trail) || is_byte_list(node)) return Step::kSkip;
    shared = overlap(node.record, bytes) || (node.kind == NodeKind::kValue && overlap(node.data, bytes));
    return shared ? Step::kStop : Step::kEnter;
  });
  return shared || !walked;
}

Failure shared_bytes() {
  return fail(ErrorKind::kUnsupported, "other fields of this file use the same bytes, and would change with it");
}

Result<DocumentPtr> edit_document(const DocumentPtr& document, std::string_view path, std::string_view text) {
  if (!document->editor)
    return fail(ErrorKind::kUnsupported, "only GFF files can be edited, and this is ", document->format);
  const std::vector<Node> trail = TRY(resolve_path(*document->tree, path));
  const std::string field = trail.size() > 1 ? named_path_of(trail) : "the root";
  if (!document->editor->can_edit(trail.back())) {
    return fail(ErrorKind::kInvalid, field, " (", trail.back().type, ") is not a value that can be edited");
  }
  if (to_text(document->tree->value(trail.back())) == text) return document;
  if (!is_utf8(text) || text.contains('\0')) return fail(ErrorKind::kInvalid, field, ": the value is not valid text");
  Bytes bytes = TRY(within(document->editor->edit(trail, text), field));
  DocumentPtr edited = read_document(document->name, std::move(bytes), document->family);
  if (!differs_only_in(*document, *edited, trail)) return Failure(shared_bytes().error().within(field));
  return edited;
}

}  // namespace erfscope
