#include "shapes/tree/built_tree.h"

#include <algorithm>

namespace erfscope {
namespace {

BuiltTree::Id id_of(const Node& node) { return node.handle[0]; }

}  // namespace

BuiltTree::BuiltTree(const Node& root) {
  nodes_.push_back(
      {intern(root.name), intern(root.type), root.kind, root.role, 0, 0, root.line, root.record, root.data});
}

BuiltTree::TextId BuiltTree::intern(std::string_view text) {
  if (const auto known = text_ids_.find(text); known != text_ids_.end()) return known->second;
  const auto id = static_cast<TextId>(texts_.size());
  text_ids_.emplace(texts_.emplace_back(text), id);
  return id;
}

uint32_t BuiltTree::count_repeat(Id parent, TextId name) {
  constexpr size_t kScanned = 64;
  if (nodes_[parent].kind == NodeKind::kList) return 0;
  const std::span<const Id> siblings = nodes_[parent].children;
  const auto among_first = static_cast<uint32_t>(std::ranges::count_if(
      siblings.first(std::min(siblings.size(), kScanned)), [&](Id sibling) { return nodes_[sibling].name == name; }));
  return among_first + (siblings.size() < kScanned ? 0 : repeats_[(uint64_t{parent} << 32) | name]++);
}

BuiltTree::Id BuiltTree::add(Id parent, const Node& node, Value value) {
  const auto id = static_cast<Id>(nodes_.size());
  const TextId name = intern(node.name);
  const auto index = static_cast<uint32_t>(nodes_[parent].children.size());
  nodes_.push_back({name, intern(node.type), node.kind, node.role, index, count_repeat(parent, name), node.line,
                    node.record, node.data, std::move(value)});
  nodes_[parent].children.push_back(id);
  return id;
}

Node BuiltTree::node_at(Id id) const {
  const Stored& stored = nodes_[id];
  return {.name = texts_[stored.name],
          .type = texts_[stored.type],
          .kind = stored.kind,
          .role = stored.role,
          .index = stored.index,
          .repeat = stored.repeat,
          .size = static_cast<uint32_t>(stored.children.size()),
          .line = stored.line,
          .record = stored.record,
          .data = stored.data,
          .handle = {id}};
}

Node BuiltTree::read_child(const Node& parent, uint32_t index) const {
  return node_at(nodes_[id_of(parent)].children[index]);
}

Value BuiltTree::read_value(const Node& node) const { return nodes_[id_of(node)].value; }

}  // namespace erfscope
