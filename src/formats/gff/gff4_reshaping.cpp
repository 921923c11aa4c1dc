// Adding to and taking from a GFF4. Where its templates can stay, what is new is appended and pointed at, which costs
// time in its own size and leaves every other byte alone. Otherwise the file is written again.
#include "formats/gff/gff4_templates.h"
#include "formats/gff/gff4_writer.h"
#include "formats/gff/gff_editors.h"
#include "shapes/tree/tree_path.h"

namespace erfscope {
namespace {

using Kind = Reshaping::Kind;

// As the survey counts them.
int64_t count_fields(const Tree& tree, const Node& node) {
  int64_t count = node.kind == NodeKind::kStruct ? node.size : 0;
  const bool holds_values = node.kind == NodeKind::kList && gff4_type(Gff4Tree::cell_of(node).word) != nullptr;
  for (uint32_t index = 0; index < node.size && !holds_values; ++index)
    count += count_fields(tree, tree.child(node, index));
  return count;
}

class Appender {
 public:
  Appender(const Gff4Tree& tree, const Reshaping& reshaping)
      : tree_(tree), file_(tree.file()), reshaping_(reshaping), parent_(reshaping.parent.back()) {}

  bool is_possible() const {
    const bool is_list = parent_.kind == NodeKind::kList;
    if (!is_list && reshaping_.kind != Kind::kPut) return false;
    const bool has_own_pointer = parent_.record.size == 4 && !tree_.is_shared(parent_.record);
    if (tree_.declared_cell(parent_, is_list ? 0 : reshaping_.index).word.is_of_free_size()) return false;
    return tree_.survey()->is_regular && !tree_.has_links() && !file_.shares_strings &&
           !tree_.is_shared(parent_.data) && (reshaping_.kind == Kind::kPut || has_own_pointer);
  }

  Result<Reshaped> run(const Branch& adapted) {
    const ByteRange cell = TRY(reshaping_.kind == Kind::kPut ? put(adapted) : copy_list(adapted));
    TRY(writer_.write_links());
    const size_t old_size = file_.bytes.size() - file_.data_offset;
    const Patch patch = {overwriting(file_.data_offset + cell.offset, out_.data().subspan(cell.offset, cell.size)),
                         {file_.bytes.size(), 0, to_bytes(out_.data().subspan(old_size))}};
    return Reshaped{patch, survey_after(patch)};
  }

 private:
  std::shared_ptr<Survey> survey_after(const Patch& patch) const {
    auto survey = std::make_shared<Survey>(*tree_.survey());
    if (reshaping_.kind != Kind::kInsert) survey->fields -= count_fields(tree_, tree_.child(parent_, reshaping_.index));
    if (reshaping_.kind == Kind::kErase) return survey;
    Bytes bytes = to_bytes(file_.bytes);
    apply_patch(bytes, patch);
    Gff4File file = file_;
    file.bytes = bytes;
    const Gff4Tree after(std::move(file), survey);
    Node node = after.root();
    for (const Node& step : std::span(reshaping_.parent).subspan(1)) node = after.child(node, step.index);
    survey->fields += count_fields(after, after.child(node, reshaping_.index));
    return survey;
  }

  Result<ByteRange> put(const Branch& branch) {
    const Gff4Tree::Cell cell = tree_.declared_cell(parent_, reshaping_.index);
    if (cell.position == kGffNull) return fail(ErrorKind::kInvalid, "this file has no room for it");
    const uint32_t at = cell.position - file_.data_offset;
    const auto room = static_cast<uint32_t>(out_.data().size() - at);
    TRY(writer_.write_cell(&branch, cell.word, at));
    return ByteRange{at, std::min(extent_of(file_, cell.word).size, room)};
  }

  // The items' own pointers stay as good as they were.
  Result<ByteRange> copy_list(const Branch& item) {
    const TypeWord word = Gff4Tree::cell_of(parent_).word.without(TypeWord::kList);
    const Extent extent = extent_of(file_, word);
    const bool inserts = reshaping_.kind == Kind::kInsert;
    const ByteRange pointer = {parent_.record.offset - file_.data_offset, 4};
    const uint32_t count = inserts ? parent_.size + 1 : parent_.size - 1;
    const uint32_t start = count == 0 ? kGffNull : TRY(out_.reserve_list(count, extent));
    out_.set(pointer.offset, start);
    if (count == 0) return pointer;
    const ByteView items =
        parent_.size == 0 ? ByteView() : file_.bytes.subspan(parent_.data.offset + 4, parent_.data.size - 4);
    const uint32_t before = reshaping_.index * extent.size;
    const auto from = [&](size_t offset) { return items.subspan(std::min(offset, items.size())); };
    out_.set_bytes(start + 4, items.first(items.size() - from(before).size()));
    out_.set_bytes(start + 4 + before + (inserts ? extent.size : 0), from(inserts ? before : before + extent.size));
    if (inserts) TRY(writer_.write_cell(&item, word, start + 4 + before));
    return pointer;
  }

  const Gff4Tree& tree_;
  const Gff4File& file_;
  const Reshaping& reshaping_;
  const Node& parent_;
  Gff4Output out_ = Gff4Output::continuing(file_);
  Gff4Writer writer_{file_, out_};
};

// Whether another struct of the template has something in the field.
Status check_unused(const Gff4Tree& tree, const Node& parent, uint32_t index) {
  const uint32_t word = Gff4Tree::cell_of(parent).word.bits;
  std::vector<Node> holder;
  TRY(walk(tree, tree.root(), [&](Trail trail) {
    const Node& node = trail.back();
    if (node.kind == NodeKind::kStruct && Gff4Tree::cell_of(node).word.bits == word &&
        node.data.offset != parent.data.offset) {
      const std::array field = {node, tree.child(node, index)};
      if (!branch_of(tree, field).transform(is_empty).value_or(false)) holder.assign(trail.begin(), trail.end());
    }
    if (!holder.empty()) return Step::kStop;
    return is_byte_list(node) ? Step::kSkip : Step::kEnter;
  }));
  if (holder.empty()) return {};
  return fail(ErrorKind::kInvalid, "all ", parent.type, " structs of a GFF V4 have the same fields, and ",
              named_path_of(holder), " has a value in this one. Clear it there first");
}

void erase_everywhere(const Gff4Tree& tree, const Node& node, Branch& branch, uint32_t word, uint32_t field) {
  for (uint32_t index = 0; index < branch.children.size(); ++index)
    erase_everywhere(tree, tree.child(node, index), branch.children[index], word, field);
  if (node.kind == NodeKind::kStruct && Gff4Tree::cell_of(node).word.bits == word)
    branch.children.erase(branch.children.begin() + static_cast<ptrdiff_t>(field));
}

Result<Reshaped> write_again(const Gff4Tree& tree, Reshaping reshaping, const ReadOptions& options) {
  Gff4File header = tree.file();
  Branch root = TRY(branch_of(tree, std::span(reshaping.parent).first(1)));
  const Node parent = reshaping.parent.back();
  if (parent.kind == NodeKind::kStruct && reshaping.kind == Kind::kErase) {
    TRY(check_unused(tree, parent, reshaping.index));
    const TypeWord word = Gff4Tree::cell_of(parent).word;
    erase_everywhere(tree, tree.root(), root, word.bits, reshaping.index);
    std::vector<Gff4Field>& fields = header.templates[word.type()].fields;
    fields.erase(fields.begin() + static_cast<ptrdiff_t>(reshaping.index));
  } else {
    Branch& holder = branch_along(root, reshaping.parent);
    apply_reshaping(holder, std::move(reshaping));
  }
  Bytes bytes = TRY(write_gff4(root, std::move(header)));
  TRY(check_written(root, bytes, options));
  return Reshaped{.patch = patch_between(tree.file().bytes, bytes), .reaches_further = true};
}

}  // namespace

Result<Reshaped> reshape_gff4(const Gff4Tree& tree, Reshaping reshaping, const ReadOptions& options) {
  const Node& parent = reshaping.parent.back();
  if (parent.kind == NodeKind::kTalk || is_byte_list(parent))
    return fail(ErrorKind::kInvalid, "a ", parent.type, " is replaced as a whole");
  TRY(check_templates(tree.file()));
  // A generic slot has the type of what is in it, or of its neighbour.
  const TypeWord word = parent.kind == NodeKind::kList || reshaping.kind == Kind::kPut
                            ? tree.declared_cell(parent, reshaping.index).word
                            : TypeWord();
  const uint32_t model = reshaping.kind == Kind::kInsert && reshaping.index > 0 ? reshaping.index - 1 : reshaping.index;
  if (word.type() == TypeWord::kGeneric && !word.is_list() && reshaping.branch.type.empty() && model < parent.size) {
    reshaping.branch.type = tree.child(parent, model).type;
    if (reshaping.branch.type == "generic") reshaping.branch.type.clear();
  }
  if (Appender appender(tree, reshaping); appender.is_possible()) {
    Gff4File header = tree.file();
    Branch adapted = reshaping.branch;
    if (reshaping.kind == Kind::kErase || !TRY(adapt_templates(header, adapted, word))) return appender.run(adapted);
  }
  return write_again(tree, std::move(reshaping), options);
}

}  // namespace erfscope
