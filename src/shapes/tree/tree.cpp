#include "shapes/tree/tree.h"

#include <vector>

#include "base/limits.h"
#include "base/pulse.h"

namespace erfscope {

Node Tree::child(const Node& parent, uint32_t index) const {
  Node node = read_child(parent, index);
  node.index = index;
  node.depth = static_cast<uint16_t>(parent.depth + 1);
  if (node.depth > limits::kTreeDepth) {
    node.kind = NodeKind::kBroken;
    node.size = 0;
  }
  return node;
}

std::optional<uint32_t> Tree::index_of(const Node& parent, uint32_t id) const {
  for (uint32_t index = 0; index < parent.size && parent.kind != NodeKind::kList; ++index) {
    if (child(parent, index).id == id) return index;
  }
  return {};
}

Value Tree::value(const Node& node) const {
  if (node.depth <= limits::kTreeDepth) return read_value(node);
  return cat("nested deeper than the limit of ", grouped(limits::kTreeDepth), " levels");
}

// In place, since copying a node takes as long as reading it.
void Walk::move_to(size_t depth, uint32_t index) {
  if (depth == trail_.size()) trail_.emplace_back();
  new (&trail_[depth]) Node(tree_.child(trail_[depth - 1], index));
  length_ = depth + 1;
}

bool Walk::spend(uint64_t nodes) {
  if (nodes >= budget_) return false;
  budget_ -= nodes;
  return true;
}

Status Walk::go_on(const std::function<Step(Trail)>& enter, const std::function<void(Trail)>& leave) {
  constexpr uint64_t kNodesBetweenPulses = kBytesBetweenPulses / kBytesOfAStep;
  const auto trail = [&] { return Trail(trail_.data(), length_); };
  for (; budget_ > 0; --budget_) {
    if (budget_ % kNodesBetweenPulses == 0) pulse(kBytesBetweenPulses);
    const Step step = enter(trail());
    if (step == Step::kStop) return {};
    if (step == Step::kEnter && trail().back().size > 0) {
      move_to(length_, 0);
      continue;
    }
    if (step == Step::kEnter && leave) leave(trail());
    uint32_t next = trail().back().index + 1;
    for (--length_; length_ > 0 && next >= trail().back().size; --length_) {
      if (leave) leave(trail());
      next = trail().back().index + 1;
    }
    if (length_ == 0) return {};
    move_to(length_, next);
  }
  return fail(ErrorKind::kLimit, "its structs overlap, and expand to more than the limit of ",
              grouped(tree_.node_budget()), " fields for a file of this size");
}

Status walk(const Tree& tree, const Node& start, const std::function<Step(Trail)>& enter,
            const std::function<void(Trail)>& leave) {
  return Walk(tree, start).go_on(enter, leave);
}

std::string label_of(const Node& node) {
  return node.name.empty() ? cat(node.id.value_or(node.index)) : std::string(node.name);
}

}  // namespace erfscope
