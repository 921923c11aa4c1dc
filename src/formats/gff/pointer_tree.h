// What the two GFF trees share. Both are made of pointers, which may be broken, shared or cyclic.
#pragma once

#include <memory>
#include <unordered_map>

#include "base/limits.h"
#include "formats/gff/byte_uses.h"
#include "shapes/tree/tree.h"

namespace erfscope {

// A file's targets come mostly in order. Hashed by their positions, they are near each other in the table too.
struct ByPosition {
  size_t operator()(uint64_t target) const { return static_cast<uint32_t>(target + ((target >> 32) * 0x9E3779B1)); }
};

// What one pass over a whole file finds. Editing a value alters none of it, so the edited file takes it over.
struct Survey {
  std::shared_ptr<ByteUses> uses;
  uint32_t origin = 0;  // PointerTree::origin() of the file that was surveyed
  uint64_t fields = 0;
  // Nothing is broken and nothing lies on the header, so an edit that minds `uses` can reach no other field.
  bool is_regular = true;
  bool has_links = false;
  // By target. A file without links needs none, and so its pointers can be moved.
  std::optional<std::unordered_map<uint64_t, uint64_t, ByPosition>> owners{std::in_place};
};

class PointerTree : public Tree {
 public:
  uint64_t node_budget() const override { return budget_; }

  bool has_links() const override { return survey_->has_links; }
  const std::shared_ptr<Survey>& survey() const { return survey_; }
  // Where the values begin. An edit may move them all.
  virtual uint32_t origin() const { return 0; }
  // The bytes that hold no value but place the others, the header first.
  virtual std::vector<ByteRange> frame() const = 0;
  // Whether something else depends on bytes that a field uses.
  bool is_shared(ByteRange bytes) const {
    return survey_->uses->is_shared({bytes.offset - origin() + survey_->origin, bytes.size});
  }

 protected:
  // Without a survey it begins one.
  PointerTree(size_t file_size, std::shared_ptr<Survey> survey)
      : budget_(limits::tree_nodes(file_size)),
        survey_(survey ? std::move(survey) : std::make_shared<Survey>(std::make_shared<ByteUses>(file_size))) {}

  // The first pointer that is seen to lead to a target shows it. Every other one is a link.
  // Both are given by positions that an edit does not move.
  bool owns(uint64_t pointer, uint64_t target) const {
    const bool is_first = !survey_->owners || survey_->owners->try_emplace(target, pointer).first->second == pointer;
    if (!is_first) survey_->has_links = true;
    return is_first;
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
  std::shared_ptr<Survey> survey_;
};

}  // namespace erfscope
