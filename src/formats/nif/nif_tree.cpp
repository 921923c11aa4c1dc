#include "formats/nif/nif_tree.h"

#include <utility>

#include "base/limits.h"
#include "shapes/tree/tree_path.h"

namespace erfscope {
namespace {

using Use = Primitive::Use;

constexpr std::string_view kLayouts =
#include "nif-layout.txt.inc"
    ;

// A block takes up to three levels of the tree. One that is deeper than this starts again among the other blocks.
constexpr uint32_t kDeepestBlock = limits::kTreeDepth / 4;
constexpr uint32_t kNoRef = UINT32_MAX;

}  // namespace

const Layouts& nif_layouts() {
  static const Layouts kAll(kLayouts);
  return kAll;
}

std::string dotted_version(uint32_t version) {
  return cat(version >> 24, ".", (version >> 16) & 255, ".", (version >> 8) & 255, ".", version & 255);
}

void NifTree::set_strings(const Field& table) {
  for (const Field text : table) strings_.push_back(text.text());
}

void NifTree::add_block(Cell block) {
  block.number = block_count();
  blocks_.push_back({records().store(block)});
}

std::optional<uint32_t> NifTree::number_of(const Field& field) const {
  return field ? cell_of(field.node()).number : std::nullopt;
}

Use NifTree::use_of(const Node& node) const {
  return node.kind == NodeKind::kValue ? cell_of(node).primitive()->use : Use::kPlain;
}

void NifTree::visit_references(const Node& start, const std::function<void(Trail)>& visit) const {
  // Reading has a smaller budget than the walk, which therefore cannot run out.
  std::ignore = walk(*this, start, [&](Trail trail) {
    if (!can_refer(trail.back())) return Step::kSkip;
    visit(trail);
    return Step::kEnter;
  });
}

std::vector<NifTree::Ref> NifTree::collect_refs(uint32_t cell, std::string_view holder, Diagnostics& diagnostics) {
  std::vector<Ref> refs;
  visit_references(node_at(cell), [&](Trail trail) {
    const Node& node = trail.back();
    const Use use = use_of(node);
    const int64_t target = use == Use::kPlain ? -1 : stored_number(node);
    if (target == -1) return;
    const bool is_string = use == Use::kStringIndex;
    const size_t count = is_string ? strings_.size() : blocks_.size();
    if (target < 0 || std::cmp_greater_equal(target, count)) {
      diagnostics.add({Severity::kWarning,
                       cat(holder, ": ", named_path_of(trail), " names ", is_string ? "string " : "block ", target,
                           ", but there are ", grouped(count)),
                       node.data.offset});
    } else if (use == Use::kChild) {
      refs.push_back({node.data.offset, static_cast<uint32_t>(target)});
      blocks_[refs.back().target].is_referred_to = true;
    }
  });
  return refs;
}

// Breadth first, so that a block is shown as near to a root as it can be.
void NifTree::claim(std::vector<Ref> refs) {
  for (uint32_t depth = 0; !refs.empty() && depth < kDeepestBlock; ++depth) {
    std::vector<Ref> next;
    for (const Ref ref : refs) {
      Block& block = blocks_[ref.target];
      if (block.owner) continue;
      block.owner = ref.offset;
      for (const Ref further : block.refs) next.push_back(further);
    }
    refs = std::move(next);
  }
}

Cells NifTree::link_blocks(const Cells& roots, Diagnostics& diagnostics) {
  for (uint32_t number = 0; number < block_count(); ++number) {
    const uint32_t cell = blocks_[number].cell;
    blocks_[number].refs = collect_refs(cell, cat("block ", number, " (", records().cell(cell).type, ")"), diagnostics);
  }
  claim(collect_refs(records().store(records().group("", "", roots)), "the footer", diagnostics));
  Cells others;
  for (const bool takes_referred : {false, true}) {
    for (uint32_t number = 0; number < block_count(); ++number) {
      if (blocks_[number].owner || (blocks_[number].is_referred_to && !takes_referred)) continue;
      claim({{kNoRef, number}});
      others.push_back(records().cell(blocks_[number].cell));
    }
  }
  is_linked_ = true;
  return others;
}

Node NifTree::read_child(const Node& parent, uint32_t index) const {
  Node field = RecordTree::read_child(parent, index);
  const Use use = use_of(field);
  if (use == Use::kStringIndex && field.role == Role::kResource && to_text(read_value(field)).empty())
    field.role = Role::kPlain;
  if (!is_linked_ || (use != Use::kChild && use != Use::kPointer)) return field;
  const int64_t target = stored_number(field);
  if (target < 0 || target >= block_count()) return field;
  const Block& block = blocks_[static_cast<size_t>(target)];
  Node node = node_at(block.cell);
  node.name = field.name;
  node.record = field.data;
  if (block.owner == field.data.offset) return node;
  node.kind = NodeKind::kLink;
  node.size = 0;
  return node;
}

Node NifTree::follow(const Node& node) const {
  if (node.kind != NodeKind::kLink) return node;
  Node target = node;
  target.kind = NodeKind::kStruct;
  target.size = cell_of(node).count;
  return target;
}

Value NifTree::read_value(const Node& node) const {
  if (node.kind == NodeKind::kLink) return int64_t{cell_of(node).number.value_or(0)};
  if (use_of(node) != Use::kStringIndex) return RecordTree::read_value(node);
  const int64_t index = stored_number(node);
  if (index == -1) return {};
  if (index < 0 || std::cmp_greater_equal(index, strings_.size())) return index;
  return strings_[static_cast<size_t>(index)];
}

std::string NifTree::note(const Node& node) const {
  if (const std::optional<uint32_t> number = cell_of(node).number) {
    const std::string name = RecordTree::note(follow(node));
    return cat(node.type, name.empty() ? "" : " ", name, " · block ", *number);
  }
  const Use use = use_of(node);
  if (use == Use::kChild || use == Use::kPointer) return stored_number(node) == -1 ? "none" : "no such block";
  if (node.name == "version" && node.kind == NodeKind::kValue)
    return dotted_version(static_cast<uint32_t>(stored_number(node)));
  return RecordTree::note(node);
}

}  // namespace erfscope
