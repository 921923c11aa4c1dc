#include "edit/draft.h"

#include "formats/editor.h"
#include "formats/registry.h"
#include "shapes/diff.h"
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
    if (edited.erase(place_of(trail)) > 0) {
      is_same = twin.kind != NodeKind::kBroken;
      return is_same ? Step::kSkip : Step::kStop;
    }
    is_same = is_same && twin.size == node.size && value_bytes(before, node) == value_bytes(after, twin);
    return is_same ? Step::kEnter : Step::kStop;
  });
  return walked && is_same;
}

std::optional<std::string> first_error(const Document& document) {
  for (const Diagnostic& fault : document.diagnostics.all()) {
    if (fault.severity == Severity::kError) return fault.message;
  }
  return {};
}

bool has_at_or_below(const std::set<std::string, std::less<>>& paths, std::string_view path) {
  const std::string above = cat(path, "/");
  const auto below = paths.lower_bound(above);
  return paths.contains(path) || (below != paths.end() && below->starts_with(above));
}

bool is_alike_at(const Document& a, const Document& b, std::string_view path) {
  if (!a.tree || !b.tree) return false;
  const Result<std::vector<Node>> in_a = resolve_path(*a.tree, path);
  const Result<std::vector<Node>> in_b = resolve_path(*b.tree, path);
  return in_a && in_b && are_alike(*a.tree, in_a->back(), *b.tree, in_b->back());
}

}  // namespace

DocumentPtr Draft::patched(Turn& step) const {
  Bytes bytes = document_->bytes;
  step.patch = apply_patch(bytes, step.patch);
  return read_document(options_of(*document_), std::move(bytes), std::exchange(step.survey, document_->survey));
}

std::optional<std::string_view> Draft::reshaped_around(std::string_view path) const {
  if (rewrites_ > 0) return "";
  for (size_t end = 0; !reshaped_.empty(); end = std::min(path.find('/', end + 1), path.size())) {
    if (reshaped_.contains(path.substr(0, end))) return path.substr(0, end);
    if (end == path.size()) break;
  }
  return {};
}

// `count` is 1 for a step that has been done, and -1 for one that has been undone.
void Draft::note(const Turn& step, int count) {
  is_changed_.reset();
  differences_.clear();
  if (step.reach == Reach::kBytes) rewrites_ += count;
  if (step.reach == Reach::kBranch) reshaped_[step.path] += count;
  if (step.reach == Reach::kBranch && reshaped_[step.path] == 0) reshaped_.erase(step.path);
  if (step.reach != Reach::kValue || reshaped_around(step.path)) return;
  if (text_in(*document_, step.path) == text_in(*original_, step.path)) {
    edited_.erase(step.path);
  } else {
    edited_.insert(step.path);
  }
}

void Draft::undo() {
  document_ = patched(steps_[--done_]);
  note(steps_[done_], -1);
}

void Draft::redo() {
  document_ = patched(steps_[done_]);
  note(steps_[done_++], 1);
}

bool Draft::commit(Turn step, DocumentPtr after) {
  if (after->bytes == document_->bytes) return false;
  const DocumentPtr before = std::exchange(document_, std::move(after));
  note(step, 1);
  // With the last change taken back, nothing of what was appended for the others is left either.
  if (!is_changed() && document_->bytes != original_->bytes) {
    step.patch = patch_between(original_->bytes, before->bytes);
    document_ = original_;
  }
  steps_.resize(done_++);
  steps_.push_back(std::move(step));
  return true;
}

Result<bool> Draft::take(Turn step) {
  DocumentPtr after = patched(step);
  // XML has only to stay well-formed. What its schema refuses is shown, and may be a step on the way.
  const bool is_checked = document_->text_page ? !after->editor : !first_error(*document_);
  if (const std::optional<std::string> fault = first_error(*after); fault && is_checked)
    return fail(ErrorKind::kInvalid, "that would spoil the file: ", *fault);
  return commit(std::move(step), std::move(after));
}

Result<bool> Draft::replace(std::string_view path, std::string_view text) {
  const DocumentPtr before = document_;
  TRY(check_editable(*before));
  const std::vector<Node> trail = TRY(resolve_path(*before->tree, path));
  const std::string field = trail.size() > 1 ? named_path_of(trail) : "the root";
  if (!before->editor->can_edit(trail.back()))
    return fail(ErrorKind::kInvalid, field, " (", trail.back().type, ") is not a value that can be edited");
  if (to_text(before->tree->value(trail.back())) == text) return false;
  if (!is_utf8(text) || text.contains('\0')) return fail(ErrorKind::kInvalid, field, ": the value is not valid text");
  Patch patch = TRY(within(before->editor->edit(trail, text), field));
  if (before->text_page) return within(take({std::move(patch)}), field);
  Turn step{std::move(patch), before->survey, Reach::kValue, path_of(trail)};
  const DocumentPtr after = patched(step);
  if (!before->survey && after->bytes != before->bytes && !differs_only_in(*before, *after, {place_of(trail)}))
    return Failure(shared_bytes().error().within(field));
  // What is set of a talk string is its text.
  if (const Node edited = TRY(resolve_path(*after->tree, step.path)).back();
      edited.kind == NodeKind::kTalk && edited.size > 1)
    step.path = join_path(step.path, path_step(edited, after->tree->child(edited, 1)));
  return commit(std::move(step), after);
}

Result<bool> Draft::reshape(Reshaping reshaping) {
  TRY(check_editable(*document_));
  // Where a change lies behind a link, its path does not tell what it reaches.
  const bool is_local = !document_->tree->has_links();
  const bool stays_in_place =
      reshaping.kind == Reshaping::Kind::kPut && reshaping.parent.back().kind == NodeKind::kList;
  std::string path = path_of(reshaping.parent);
  if (stays_in_place) path = join_path(path, cat(reshaping.index));
  Reshaped reshaped = TRY(document_->editor->reshape(std::move(reshaping)));
  const Reach reach = document_->text_page ? Reach::kBytes : Reach::kBranch;
  return take({std::move(reshaped.patch), reshaped.survey, reach, is_local && !reshaped.reaches_further ? path : ""});
}

bool Draft::rewrite(ByteView bytes) {
  Turn step{patch_between(document_->bytes, bytes)};
  DocumentPtr after = patched(step);
  return commit(std::move(step), std::move(after));
}

void Draft::read_as(const ReadOptions& options) {
  if (options == options_of(*document_)) return;
  for (DocumentPtr* document : {&original_, &document_})
    *document = read_document(options, (*document)->bytes, (*document)->survey);
  differences_.clear();
}

bool Draft::is_changed() const {
  const auto differs = [&](const std::string& path) {
    return reshaped_around(path) == path && !is_alike_at(*original_, *document_, path);
  };
  const auto find = [&] {
    // A GFF is its tree, however its bytes lie.
    if (rewrites_ > 0)
      return document_->bytes != original_->bytes && (document_->text_page || !is_alike_at(*original_, *document_, ""));
    return std::ranges::any_of(edited_, [&](const std::string& path) { return !reshaped_around(path); }) ||
           std::ranges::any_of(std::views::keys(reshaped_), differs);
  };
  if (!is_changed_) is_changed_ = find();
  return *is_changed_;
}

const std::set<std::string, std::less<>>& Draft::differences_in(std::string_view branch) const {
  // These only mark fields on the screen, which must not wait for a comparison of two large files.
  constexpr size_t kLargestCompared = 1U << 20;
  const auto [known, is_new] = differences_.try_emplace(std::string(branch));
  if (!is_new || !original_->tree || !document_->tree || (branch.empty() && document_->bytes.size() > kLargestCompared))
    return known->second;
  const auto compare = [&]() -> Result<Changes> {
    if (branch.empty() && original_->talk && document_->talk) return diff_tables(*original_->table, *document_->table);
    return diff_trees(*original_->tree, TRY(resolve_path(*original_->tree, branch)), *document_->tree,
                      TRY(resolve_path(*document_->tree, branch)));
  };
  for (const Change& change : compare().value_or(Changes()))
    known->second.insert((change.kind == Change::Kind::kRemoved ? change.counterpart : change.spot).field);
  return known->second;
}

bool Draft::is_edited(std::string_view path) const {
  if (!is_changed()) return false;
  if (const std::optional<std::string_view> branch = reshaped_around(path))
    return has_at_or_below(differences_in(*branch), path);
  const auto below = reshaped_.lower_bound(cat(path, "/"));
  return has_at_or_below(edited_, path) || (below != reshaped_.end() && below->first.starts_with(cat(path, "/")));
}

Status Draft::verify() const {
  // A writer has read back what it made of the whole file.
  if (!is_changed() || reshaped_around("")) return {};
  const DocumentPtr fresh = read_document(options_of(*document_), document_->bytes);
  std::set<FieldPlace> places;
  for (const std::string& path : edited_) {
    if (reshaped_around(path)) continue;
    if (text_in(*fresh, path) != text_in(*document_, path))
      return fail(ErrorKind::kMalformed, path, " does not read back as it was set, so nothing is written");
    places.insert(place_in(*original_->tree, path));
  }
  for (const std::string& path : std::views::keys(reshaped_)) {
    if (reshaped_around(path) != path) continue;
    if (!is_alike_at(*fresh, *document_, path) || first_error(*fresh).has_value() > first_error(*original_).has_value())
      return fail(ErrorKind::kMalformed, path, " does not read back as it was changed, so nothing is written");
    places.insert(place_in(*original_->tree, path));
  }
  if (differs_only_in(*original_, *fresh, std::move(places))) return {};
  return fail(ErrorKind::kMalformed, "a field that was not edited reads differently, so nothing is written");
}

}  // namespace erfscope
