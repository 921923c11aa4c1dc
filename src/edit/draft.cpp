#include "edit/draft.h"

#include "formats/editor.h"
#include "formats/registry.h"
#include "shapes/tree/tree_path.h"

namespace erfscope {
namespace {

// A path may lead through a link, so fields are told apart by their place and their parent's.
using FieldPlace = std::tuple<uint32_t, uint32_t, std::string_view>;

FieldPlace place_of(Trail trail) {
  return {trail.back().index, trail.size() > 1 ? trail[trail.size() - 2].data.offset : UINT32_MAX, trail.back().type};
}

// A localised string's first text is not in the original, and the string stands for it.
FieldPlace place_in(const Tree& tree, std::string_view path) {
  const Result<std::vector<Node>> trail = resolve_path(tree, path);
  if (trail) return place_of(*trail);
  return place_in(tree, path.contains('/') ? path.substr(0, path.rfind('/')) : "");
}

std::optional<std::string> text_in(const Document& document, std::string_view path) {
  if (!document.tree) return {};
  const Result<std::vector<Node>> trail = resolve_path(*document.tree, path);
  return trail ? std::optional(to_text(document.tree->value(trail->back()))) : std::nullopt;
}

std::string_view value_bytes(const Document& document, const Node& node) {
  const bool holds_value = node.kind == NodeKind::kValue && node.data.size > 0;
  return holds_value ? as_text(document.bytes).substr(node.data.offset, node.data.size) : "";
}

bool differs_only_in(const Document& before, const Document& after, std::set<FieldPlace> edited) {
  if (!after.editor) return false;
  std::vector<Node> twins = {after.tree->root()};
  bool is_same = true;
  const Status walked = walk(*before.tree, before.tree->root(), [&](Trail trail) {
    const Node& node = trail.back();
    twins.resize(trail.size());
    if (trail.size() > 1) twins.back() = after.tree->child(twins[trail.size() - 2], node.index);
    const Node& twin = twins.back();
    // A table's cells take their names from its columns, which can be edited.
    is_same =
        twin.kind == node.kind && twin.id == node.id && (node.id || twin.name == node.name) && twin.type == node.type;
    if (is_same && edited.erase(place_of(trail)) > 0) return Step::kSkip;
    is_same = is_same && twin.size == node.size && value_bytes(before, node) == value_bytes(after, twin);
    return is_same ? Step::kEnter : Step::kStop;
  });
  return walked && is_same;
}

}  // namespace

DocumentPtr Draft::patched(Turn& step) const {
  Bytes bytes = document_->bytes;
  step.patch = apply_patch(bytes, step.patch);
  return read_document(options_of(*document_), std::move(bytes), step.is_regular ? document_.get() : nullptr);
}

void Draft::note(const std::string& path) {
  if (text_in(*document_, path) == text_in(*original_, path)) {
    edited_.erase(path);
  } else {
    edited_.insert(path);
  }
}

void Draft::turn(Turn& step) {
  document_ = patched(step);
  note(step.path);
}

Result<bool> Draft::replace(std::string_view path, std::string_view text) {
  const DocumentPtr before = document_;
  const Editor* editor = before->editor.get();
  if (editor == nullptr)
    return fail(ErrorKind::kUnsupported, "only GFF files can be edited, and this is ", before->format);
  const std::vector<Node> trail = TRY(resolve_path(*before->tree, path));
  const std::string field = trail.size() > 1 ? named_path_of(trail) : "the root";
  if (!editor->can_edit(trail.back()))
    return fail(ErrorKind::kInvalid, field, " (", trail.back().type, ") is not a value that can be edited");
  if (to_text(before->tree->value(trail.back())) == text) return false;
  if (!is_utf8(text) || text.contains('\0')) return fail(ErrorKind::kInvalid, field, ": the value is not valid text");

  Turn step{TRY(within(editor->edit(trail, text), field)), path_of(trail), editor->is_regular()};
  const DocumentPtr after = patched(step);
  if (after->bytes == before->bytes) return false;
  if (!step.is_regular && !differs_only_in(*before, *after, {place_of(trail)}))
    return Failure(shared_bytes().error().within(field));
  // What is set of a talk string is its text.
  if (const Node edited = TRY(resolve_path(*after->tree, step.path)).back(); edited.kind == NodeKind::kTalk)
    step.path = join_path(step.path, path_step(edited, after->tree->child(edited, 1)));

  document_ = after;
  note(step.path);
  // With the last value set back, nothing of what was appended for the others is left either.
  if (!is_changed() && after->bytes != original_->bytes) {
    step.patch = {{0, original_->bytes.size(), before->bytes}};
    document_ = original_;
  }
  steps_.resize(done_++);
  steps_.push_back(std::move(step));
  return true;
}

void Draft::read_as(const ReadOptions& options) {
  if (options == options_of(*document_)) return;
  for (DocumentPtr* document : {&original_, &document_}) {
    const Document& old = **document;
    *document = read_document(options, old.bytes, old.editor && old.editor->is_regular() ? &old : nullptr);
  }
}

bool Draft::is_edited(std::string_view path) const {
  const std::string above = cat(path, "/");
  const auto below = edited_.lower_bound(above);
  return edited_.contains(path) || (below != edited_.end() && below->starts_with(above));
}

Status Draft::verify() const {
  if (!is_changed()) return {};
  const DocumentPtr fresh = read_document(options_of(*document_), document_->bytes);
  std::set<FieldPlace> places;
  for (const std::string& path : edited_) {
    if (text_in(*fresh, path) != text_in(*document_, path))
      return fail(ErrorKind::kMalformed, path, " does not read back as it was set, so nothing is written");
    places.insert(place_in(*original_->tree, path));
  }
  if (differs_only_in(*original_, *fresh, std::move(places))) return {};
  return fail(ErrorKind::kMalformed, "a field that was not edited reads differently, so nothing is written");
}

}  // namespace erfscope
