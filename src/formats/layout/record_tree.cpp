#include "formats/layout/record_tree.h"

#include "base/limits.h"
#include "shapes/scene/space.h"
#include "text/encoding.h"

namespace erfscope {

void RecordTree::set_root(std::string_view name, const Cells& children) {
  Cell root = records_.group(name, "file", children);
  root.data = {0, static_cast<uint32_t>(bytes_.size())};
  root_ = records_.store(root);
  repeats_.assign(children.size(), 0);
  for (size_t index = 0; index < children.size(); ++index) {
    size_t after_twin = index;
    while (after_twin > 0 && children[after_twin - 1].name != children[index].name) --after_twin;
    if (after_twin > 0) repeats_[index] = repeats_[after_twin - 1] + 1;
  }
}

uint64_t RecordTree::node_budget() const { return limits::tree_nodes(bytes_.size()); }

Node RecordTree::node_at(uint32_t cell_index, uint32_t shift) const {
  const Cell& cell = records_.cell(cell_index);
  Node node = {.name = cell.name,
               .type = cell.type,
               .kind = cell.kind,
               .size = cell.count,
               .data = {cell.data.offset + shift, cell.data.size},
               .handle = {cell_index, shift}};
  if (cell.record.size > 0) node.record = {cell.record.offset + shift, cell.record.size};
  if (cell.kind == NodeKind::kValue) node.role = cell.primitive()->role;
  // An unused texture slot names no file.
  const std::string_view text =
      node.role == Role::kResource ? as_text(bytes_.subspan(node.data.offset, node.data.size)) : "used";
  if (text.empty() || text == "none") node.role = Role::kPlain;
  return node;
}

Node RecordTree::read_child(const Node& parent, uint32_t index) const {
  const Cell& cell = cell_of(parent);
  Node node = node_at(cell.first + (cell.stride > 0 ? 0 : index), parent.handle[1] + (index * cell.stride));
  if (parent.handle[0] == root_) node.repeat = repeats_[index];
  return node;
}

void RecordTree::append_numbers(Floats& out, const Primitive& type, uint32_t offset) const {
  for (uint32_t index = 0; index < type.count; ++index) {
    const uint32_t bits = records_.number_at(offset + (index * type.width), type.width);
    switch (type.coding) {
      case Primitive::Coding::kFloat: out.push_back(std::bit_cast<float>(bits)); break;
      case Primitive::Coding::kHalf: out.push_back(half_to_float(static_cast<uint16_t>(bits))); break;
      default: out.push_back(static_cast<float>(bits));
    }
  }
}

Floats RecordTree::numbers(const Field& list, std::string_view member) const {
  Floats out;
  const Field first = member.empty() ? list.at(0) : list.at(0)[member];
  if (!first || first.node().kind != NodeKind::kValue || cell_of(list.node()).stride == 0) return out;
  const Primitive& type = *cell_of(first.node()).primitive();
  const uint32_t stride = cell_of(list.node()).stride;
  out.reserve(size_t{list.size()} * type.count);
  for (uint32_t index = 0; index < list.size(); ++index)
    append_numbers(out, type, first.node().data.offset + (index * stride));
  return out;
}

bool RecordTree::can_refer(const Node& node) const {
  return cell_of(node).member == nullptr || cell_of(node).member->can_refer;
}

Value RecordTree::read_value(const Node& node) const {
  const Cell& cell = cell_of(node);
  if (cell.kind == NodeKind::kBroken) return records_.fault(cell);
  if (cell.primitive() == nullptr) return {};
  const Primitive& type = *cell.primitive();
  const ByteView bytes = bytes_.subspan(node.data.offset, node.data.size);
  if (is_byte_list(node) || type.coding == Primitive::Coding::kPadding) return bytes;
  if (cell.kind != NodeKind::kValue) return {};
  if (type.coding == Primitive::Coding::kText) return decode(as_bytes(until_nul(as_text(bytes))), kWestern);
  if (type.coding == Primitive::Coding::kLine) return decode(as_bytes(trim(as_text(bytes))), kWestern);
  if (type.count > 1) {
    Floats out;
    append_numbers(out, type, node.data.offset);
    return out;
  }
  const uint32_t bits = records_.number_at(node.data.offset, type.width);
  if (type.coding == Primitive::Coding::kFloat) return std::bit_cast<float>(bits);
  if (type.coding == Primitive::Coding::kSigned) return int64_t{static_cast<int32_t>(bits)};
  return uint64_t{bits};
}

std::string RecordTree::note(const Node& node) const {
  const Cell& cell = cell_of(node);
  if (node.kind == NodeKind::kStruct) {
    // What tells the items of a list apart.
    const Field record(*this, node);
    return to_preview((record["name"] ? record["name"] : record["kind"]).value());
  }
  if (node.kind != NodeKind::kValue) return {};
  const auto number = static_cast<uint32_t>(to_integer(read_value(node)).value_or(0));
  if (cell.primitive()->use == Primitive::Use::kTruth) return number != 0 ? "true" : "false";
  return cell.member->meaning.empty() ? "" : layouts_.explain(cell.member->meaning, number, node.index);
}

}  // namespace erfscope
