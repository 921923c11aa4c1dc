#include "formats/editor.h"

#include "base/encoding.h"
#include "formats/registry.h"
#include "shapes/tree_path.h"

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
  return read_document(document->name, std::move(bytes), document->family);
}

}  // namespace erfscope
