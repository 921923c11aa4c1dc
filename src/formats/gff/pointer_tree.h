// What the two GFF trees share. Both are made of pointers, which may be broken, shared or cyclic.
#pragma once

#include <unordered_map>

#include "base/limits.h"
#include "shapes/tree/tree.h"

namespace erfscope {

class PointerTree : public Tree {
 public:
  uint64_t node_budget() const override { return budget_; }

 protected:
  explicit PointerTree(size_t file_size) : budget_(limits::tree_nodes(file_size)) {}

  // The first pointer that is seen to lead to a target shows it. Every other one is a link.
  bool owns(uint64_t pointer, uint64_t target) const {
    return owners_.try_emplace(target, pointer).first->second == pointer;
  }

  static Node as_link(Node node) {
    node.kind = NodeKind::kLink;
    node.size = 0;
    return node;
  }

  // A broken node is read again for its message, so that none has to be stored.
  static Node as_broken(Node node) {
    node.kind = NodeKind::kBroken;
    node.size = 0;
    node.data = {};
    return node;
  }

  static uint64_t pair_of(uint32_t high, uint32_t low) { return (uint64_t{high} << 32) | low; }

 private:
  uint64_t budget_;
  mutable std::unordered_map<uint64_t, uint64_t> owners_;
};

}  // namespace erfscope
