#include "shapes/built_tree.h"

#include <algorithm>

#include "shapes/tree_path.h"

namespace erfscope {
namespace {

// The slots of Node::handle.
constexpr size_t kId = 0;
constexpr size_t kIsItem = 1;

}  // namespace

BuiltTree::BuiltTree(const Node& root) {
  nodes_.push_back(
      {intern(root.name), intern(root.type), root.kind, root.role, kRoot, 0, 0, root.line, root.record, root.data});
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
  nodes_.push_back({name, intern(node.type), node.kind, node.role, parent, index, count_repeat(parent, name), node.line,
                    node.record, node.data, std::move(value)});
  nodes_[parent].children.push_back(id);
  return id;
}

BuiltTree::Id BuiltTree::add_link(Id parent, const Node& node, Id target) {
  const Id id = add(parent, node);
  nodes_[id].kind = NodeKind::kLink;
  targets_[id] = target;
  return id;
}

BuiltTree::Id BuiltTree::add_items(Id parent, const Node& node, Items items) {
  const Id id = add(parent, node);
  nodes_[id].kind = NodeKind::kList;
  item_count_ += items.count;
  items.type = texts_[intern(items.type)];
  items_[id] = std::move(items);
  return id;
}

void BuiltTree::set_note(Id id, std::string note) { notes_[id] = std::move(note); }

std::string BuiltTree::path(Id id) const {
  std::vector<Node> trail = {node_at(id)};
  while (id != kRoot) trail.push_back(node_at(id = nodes_[id].parent));
  std::ranges::reverse(trail);
  return path_of(trail);
}

Node BuiltTree::node_at(Id id) const {
  const Stored& stored = nodes_[id];
  const auto items = stored.kind == NodeKind::kList ? items_.find(id) : items_.end();
  return {.name = texts_[stored.name],
          .type = texts_[stored.type],
          .kind = stored.kind,
          .role = stored.role,
          .index = stored.index,
          .repeat = stored.repeat,
          .size = items == items_.end() ? static_cast<uint32_t>(stored.children.size()) : items->second.count,
          .line = stored.line,
          .record = stored.record,
          .data = stored.data,
          .handle = {id}};
}

Node BuiltTree::read_child(const Node& parent, uint32_t index) const {
  const Id id = parent.handle[kId];
  if (!nodes_[id].children.empty()) return node_at(nodes_[id].children[index]);
  const Items& items = items_.at(id);
  const ByteRange data = {nodes_[id].data.offset + (index * items.stride), items.stride};
  return {.type = items.type, .role = nodes_[id].role, .data = data, .handle = {id, 1}};
}

Value BuiltTree::read_value(const Node& node) const {
  const Id id = node.handle[kId];
  return node.handle[kIsItem] != 0 ? items_.at(id).value(node.index) : nodes_[id].value;
}

std::string BuiltTree::note(const Node& node) const {
  const auto found = notes_.find(node.handle[kId]);
  return found == notes_.end() || node.handle[kIsItem] != 0 ? std::string() : found->second;
}

Node BuiltTree::follow(const Node& node) const {
  const auto target = node.kind == NodeKind::kLink ? targets_.find(node.handle[kId]) : targets_.end();
  if (target == targets_.end()) return node;
  Node followed = node_at(target->second);
  followed.name = node.name;
  followed.depth = node.depth;
  followed.index = node.index;
  followed.repeat = node.repeat;
  return followed;
}

}  // namespace erfscope
