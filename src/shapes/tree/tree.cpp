#include "shapes/tree/tree.h"

#include <vector>

#include "base/limits.h"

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

Value Tree::value(const Node& node) const {
  if (node.depth <= limits::kTreeDepth) return read_value(node);
  return cat("nested deeper than the limit of ", grouped(limits::kTreeDepth), " levels");
}

Status Walk::go_on(const std::function<Step(Trail)>& enter, const std::function<void(Trail)>& leave) {
  for (; budget_ > 0; --budget_) {
    const Step step = enter(trail_);
    if (step == Step::kStop) return {};
    if (step == Step::kEnter && trail_.back().size > 0) {
      trail_.push_back(tree_.child(trail_.back(), 0));
      continue;
    }
    if (step == Step::kEnter && leave) leave(trail_);
    uint32_t next = trail_.back().index + 1;
    for (trail_.pop_back(); !trail_.empty() && next >= trail_.back().size; trail_.pop_back()) {
      if (leave) leave(trail_);
      next = trail_.back().index + 1;
    }
    if (trail_.empty()) return {};
    trail_.push_back(tree_.child(trail_.back(), next));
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
