#include "shapes/tree/tree_view.h"

#include <algorithm>

namespace erfscope {

Route route_of(Trail trail) {
  Route route;
  for (const Node& node : trail.subspan(1)) route.push_back(node.index);
  return route;
}

TreeView::TreeView(const Tree& tree) : tree_(&tree) { close_all(); }

void TreeView::close_all() {
  const uint32_t size = tree_->root().size;
  root_ = {.size = size, .rows = size};
}

void TreeView::replace_tree(const Tree& tree) {
  tree_ = &tree;
  refit(root_, tree.root());
}

void TreeView::refit(Branch& branch, const Node& node) const {
  branch.size = node.size;
  std::erase_if(branch.open, [&](const Branch& child) { return child.index >= node.size; });
  for (Branch& child : branch.open) refit(child, tree_->child(node, child.index));
  recount(branch);
}

uint32_t TreeView::recount(Branch& branch) {
  branch.rows = branch.size;
  for (const Branch& child : branch.open) branch.rows += child.rows;
  return branch.rows;
}

TreeView::Row TreeView::row(uint32_t index) const {
  Row row{{tree_->root()}};
  for (const Branch* branch = &root_; branch != nullptr;) {
    const Branch* holder = nullptr;
    for (const Branch& child : branch->open) {
      if (index <= child.index + child.rows) {
        if (index >= child.index) holder = &child;
        break;
      }
      index -= child.rows;
    }
    row.trail.push_back(tree_->child(row.trail.back(), holder != nullptr ? holder->index : index));
    row.is_open = holder != nullptr;
    branch = holder != nullptr && index > holder->index ? holder : nullptr;
    if (branch != nullptr) index -= holder->index + 1;
  }
  return row;
}

TreeView::Branch& TreeView::open_child(Branch& branch, const Node& child) {
  const auto place = std::ranges::lower_bound(branch.open, child.index, {}, &Branch::index);
  if (place != branch.open.end() && place->index == child.index) return *place;
  return *branch.open.insert(place, {child.index, child.size, child.size});
}

std::vector<TreeView::Branch*> TreeView::open_along(Trail trail) {
  std::vector<Branch*> branches = {&root_};
  for (const Node& node : trail.subspan(1)) branches.push_back(&open_child(*branches.back(), node));
  return branches;
}

void TreeView::set_open(uint32_t row, bool open) {
  const std::vector<Node> trail = this->row(row).trail;
  std::vector<Branch*> branches = open_along(trail);
  if (!open || trail.back().size == 0) {
    branches.pop_back();
    std::erase_if(branches.back()->open, [&](const Branch& child) { return child.index == trail.back().index; });
  }
  for (; !branches.empty(); branches.pop_back()) recount(*branches.back());
}

Status TreeView::open_all(std::optional<uint32_t> row) {
  const std::vector<Node> start = row ? this->row(*row).trail : std::vector{tree_->root()};
  if (start.back().size == 0) return {};
  std::vector<Branch*> branches = open_along(start);
  const auto enter = [&](Trail trail) {
    if (trail.size() == 1) return Step::kEnter;
    if (trail.back().size == 0 || is_byte_list(trail.back())) return Step::kSkip;
    branches.push_back(&open_child(*branches.back(), trail.back()));
    return Step::kEnter;
  };
  const Status walked = walk(*tree_, start.back(), enter, [&](Trail) {
    recount(*branches.back());
    branches.pop_back();
  });
  for (; !branches.empty(); branches.pop_back()) recount(*branches.back());
  return walked;
}

uint32_t TreeView::reveal(const Route& route) {
  std::vector<Node> trail = {tree_->root()};
  for (const uint32_t index : route) {
    if (index >= trail.back().size) break;
    trail.push_back(tree_->child(trail.back(), index));
  }
  if (trail.size() == 1) return 0;
  const std::vector<Branch*> branches = open_along(Trail(trail).first(trail.size() - 1));
  uint32_t row = 0;
  for (size_t level = branches.size(); level-- > 0;) {
    recount(*branches[level]);
    const uint32_t index = trail[level + 1].index;
    row += index + (level > 0 ? 1 : 0);
    for (const Branch& sibling : branches[level]->open) row += sibling.index < index ? sibling.rows : 0;
  }
  return row;
}

TreeView::Rows TreeView::open_below(const Route& route) {
  if (route.empty()) return {0, row_count()};
  const uint32_t own = reveal(route);
  const std::vector<Node> trail = row(own).trail;
  if (trail.back().size == 0) return {own + 1, 0};
  set_open(own, true);
  return {own + 1, open_along(trail).back()->rows};
}

Result<std::vector<Route>> find_in_tree(const Tree& tree, const Matcher& matcher, size_t most,
                                        const std::function<std::string(Trail, const Value&)>& extra_text) {
  std::vector<Route> routes;
  TRY(walk(tree, tree.root(), [&](Trail trail) {
    const Node& node = trail.back();
    // A talk string is found by its children.
    const Value value = tree.own_value(node);
    const bool found = matcher.matches_text(node.name) || (node.id && matcher.integer() == *node.id) ||
                       matcher.matches(value) || matcher.matches_text(extra_text(trail, value));
    if (found && trail.size() > 1) routes.push_back(route_of(trail));
    if (routes.size() >= most) return Step::kStop;
    return is_byte_list(node) ? Step::kSkip : Step::kEnter;
  }));
  return routes;
}

std::optional<Route> locate_byte(const Tree& tree, uint32_t offset) {
  std::optional<Route> best;
  uint32_t best_size = UINT32_MAX;
  // Whatever was found before a walk gave up is still the best answer.
  std::ignore = walk(tree, tree.root(), [&](Trail trail) {
    const Node& node = trail.back();
    for (const ByteRange& range : {node.record, node.kind == NodeKind::kLink ? ByteRange() : node.data}) {
      const bool is_better = range.size < best_size || (range.size == best_size && trail.size() - 1 > best->size());
      if (trail.size() == 1 || !range.contains(offset) || !is_better) continue;
      best = route_of(trail);
      best_size = range.size;
    }
    return is_byte_list(node) && !node.data.contains(offset) ? Step::kSkip : Step::kEnter;
  });
  return best;
}

std::optional<Route> locate_target(const Tree& tree, const Node& link) {
  const Node target = tree.follow(link);
  std::optional<Route> route;
  std::ignore = walk(tree, tree.root(), [&](Trail trail) {
    const Node& node = trail.back();
    if (node.kind == target.kind && node.type == target.type && node.data.offset == target.data.offset)
      route = route_of(trail);
    if (route) return Step::kStop;
    return is_byte_list(node) ? Step::kSkip : Step::kEnter;
  });
  return route;
}

}  // namespace erfscope
