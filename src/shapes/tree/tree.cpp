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

Status walk(const Tree& tree, const Node& start, const std::function<Step(Trail)>& enter,
            const std::function<void(Trail)>& leave) {
  std::vector<Node> trail = {start};
  for (uint64_t budget = tree.node_budget(); budget > 0; --budget) {
    const Step step = enter(trail);
    if (step == Step::kStop) return {};
    if (step == Step::kEnter && trail.back().size > 0) {
      trail.push_back(tree.child(trail.back(), 0));
      continue;
    }
    if (step == Step::kEnter && leave) leave(trail);
    uint32_t next = trail.back().index + 1;
    for (trail.pop_back(); !trail.empty() && next >= trail.back().size; trail.pop_back()) {
      if (leave) leave(trail);
      next = trail.back().index + 1;
    }
    if (trail.empty()) return {};
    trail.push_back(tree.child(trail.back(), next));
  }
  return fail(ErrorKind::kLimit, "its structs overlap, and expand to more than the limit of ",
              grouped(tree.node_budget()), " fields for a file of this size");
}

std::string label_of(const Node& node) {
  return node.name.empty() ? cat(node.id.value_or(node.index)) : std::string(node.name);
}

}  // namespace erfscope
