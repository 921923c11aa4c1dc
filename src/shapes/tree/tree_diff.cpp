#include <algorithm>
#include <unordered_map>

#include "base/limits.h"
#include "shapes/alignment.h"
#include "shapes/diff.h"
#include "shapes/tree/tree_path.h"

namespace erfscope {
namespace {

using Kind = Change::Kind;

bool is_leaf(const Node& node) { return node.size == 0 || is_byte_list(node); }

// One tree with a hash of each node and all below it, so that equal branches are passed over at once.
class Side {
 public:
  Side(const Tree& tree, Trail trail) : tree_(tree), trail_(trail.begin(), trail.end()) {}

  Status survey() {
    std::vector<uint32_t> open;
    const auto close = [&](Trail) {
      Hashed& closed = nodes_[open.back()];
      closed.end = static_cast<uint32_t>(nodes_.size());
      open.pop_back();
      if (!open.empty()) nodes_[open.back()].whole = quick_hash("", nodes_[open.back()].whole * 31 + closed.whole);
    };
    const auto enter = [&](Trail trail) {
      const Node& node = trail.back();
      const uint64_t name = node.id ? quick_hash("#", *node.id) : quick_hash(node.name);
      open.push_back(static_cast<uint32_t>(nodes_.size()));
      nodes_.push_back({name, quick_hash(to_text(tree_.own_value(node)), quick_hash(node.type, name))});
      if (!is_leaf(node)) return Step::kEnter;
      close(trail);
      return Step::kSkip;
    };
    return walk(tree_, node(), enter, close);
  }

  // Nodes are numbered in document order.
  std::vector<uint32_t> children(uint32_t number) const {
    std::vector<uint32_t> numbers;
    for (uint32_t child = number + 1; child < nodes_[number].end; child = nodes_[child].end) numbers.push_back(child);
    return numbers;
  }
  uint64_t name(uint32_t number) const { return nodes_[number].name; }
  uint64_t whole(uint32_t number) const { return nodes_[number].whole; }
  uint32_t next(uint32_t number) const { return nodes_[number].end; }

  void descend(uint32_t index) { trail_.push_back(tree_.child(trail_.back(), index)); }
  void ascend() { trail_.pop_back(); }
  const Node& node() const { return trail_.back(); }
  Value value() const { return tree_.own_value(node()); }

  Change change(Kind kind) const {
    return {kind, trail_.size() > 1 ? named_path_of(trail_) : "the root", "", "", {.field = path_of(trail_)}};
  }

  // A value, or the first few fields of a struct.
  std::string summary() const {
    constexpr uint32_t kShownFields = 6;
    if (is_leaf(node())) return to_preview(value());
    if (node().kind == NodeKind::kList) return counted(node().size, "item");
    std::vector<std::string> parts;
    for (uint32_t index = 0; index < std::min(node().size, kShownFields); ++index) {
      const Node field = tree_.child(node(), index);
      if (const std::string text = to_preview(tree_.value(field)); !text.empty())
        parts.push_back(cat(label_of(field), " = ", text));
    }
    return parts.empty() ? cat(node().type, " ", to_preview(value())) : join(parts, ", ");
  }

 private:
  struct Hashed {
    uint64_t name = 0;
    uint64_t whole = 0;
    uint32_t end = 0;
  };

  const Tree& tree_;
  std::vector<Hashed> nodes_;
  std::vector<Node> trail_;
};

class TreeDiff {
 public:
  TreeDiff(Side a, Side b) : a_(std::move(a)), b_(std::move(b)) {}

  Result<Changes> run() {
    TRY(a_.survey());
    TRY(b_.survey());
    compare(0, 0);
    return std::move(changes_);
  }

 private:
  // It recurses no deeper than limits::kTreeDepth.
  void compare(uint32_t a, uint32_t b) {
    if (a_.whole(a) == b_.whole(b)) return;
    compare_values();
    const std::vector<uint32_t> old_children = a_.children(a);
    const std::vector<uint32_t> new_children = b_.children(b);
    int64_t shift = 0;
    for (const auto& [x, y, is_approximate] : pair_up(old_children, new_children)) {
      if (changes_.size() >= limits::kChangesCompared) return;
      if (x) a_.descend(*x);
      if (y) b_.descend(*y);
      if (x && y) {
        compare(old_children[*x], new_children[*y]);
      } else {
        add_lone(
            x.transform([&](uint32_t index) { return static_cast<uint32_t>(std::max<int64_t>(index + shift, 0)); }));
        shift += x ? -1 : 1;
      }
      if (is_approximate && !changes_.empty()) changes_.back().is_approximate = true;
      if (x) a_.ascend();
      if (y) b_.ascend();
    }
  }

  [[gnu::noinline]] void add_lone(std::optional<uint32_t> removed_from) {
    if (removed_from) {
      changes_.emplace_back(a_.change(Kind::kRemoved)).before = a_.summary();
      changes_.back().counterpart = {.field = b_.change(Kind::kRemoved).spot.field, .row = removed_from};
    } else {
      changes_.emplace_back(b_.change(Kind::kAdded)).after = b_.summary();
    }
  }

  [[gnu::noinline]] void compare_values() {
    const Value before = a_.value();
    const Value after = b_.value();
    // An empty list may not know the type of its items.
    const bool is_list = a_.node().kind == NodeKind::kList && b_.node().kind == NodeKind::kList;
    const bool is_retyped = a_.node().type != b_.node().type && !is_list;
    if (!is_retyped && to_text(before) == to_text(after)) return;
    const auto shown = [&](const Value& value, const Node& node) {
      const auto* bytes = std::get_if<ByteView>(&value);
      const std::string text =
          bytes != nullptr ? cat(counted(bytes->size(), "byte"), ": ", to_preview(value)) : to_text(value);
      return is_retyped ? std::string(trim(cat(text, " (", node.type, ")"))) : text;
    };
    Change& change = changes_.emplace_back(b_.change(Kind::kChanged));
    change.counterpart = a_.change(Kind::kChanged).spot;
    change.before = shown(before, a_.node());
    change.after = shown(after, b_.node());
  }

  // The fields of a struct meet by name, in whatever order they lie. Items and repeated names are aligned.
  [[gnu::noinline]] std::vector<Pairing> pair_up(const std::vector<uint32_t>& a, const std::vector<uint32_t>& b) const {
    std::unordered_map<uint64_t, Pairing> by_name;
    bool are_distinct = b_.node().kind != NodeKind::kList;
    for (uint32_t x = 0; x < a.size() && are_distinct; ++x) are_distinct = !std::exchange(by_name[a_.name(a[x])].a, x);
    for (uint32_t y = 0; y < b.size() && are_distinct; ++y) are_distinct = !std::exchange(by_name[b_.name(b[y])].b, y);
    if (are_distinct) {
      std::vector<Pairing> pairings;
      for (const uint32_t number : a) pairings.push_back(by_name[a_.name(number)]);
      for (const uint32_t number : b) {
        if (const Pairing& pairing = by_name[b_.name(number)]; !pairing.a) pairings.push_back(pairing);
      }
      return pairings;
    }
    std::vector<uint64_t> old_hashes;
    std::vector<uint64_t> new_hashes;
    for (const uint32_t number : a) old_hashes.push_back(a_.whole(number));
    for (const uint32_t number : b) new_hashes.push_back(b_.whole(number));
    std::vector<Pairing> aligned =
        align(old_hashes, new_hashes, [&](uint32_t x, uint32_t y) { return likeness(a[x], b[y]); });
    if (a.size() != b.size() || a.empty() || a_.next(a[0]) != a[0] + 1) return aligned;
    // Among many equal numbers, a changed one can also be told as one added and another removed.
    std::vector<Pairing> in_place;
    for (uint32_t index = 0; index < a.size(); ++index) in_place.push_back({index, index});
    const auto differs = [&](const Pairing& one) {
      return !one.a || !one.b || old_hashes[*one.a] != new_hashes[*one.b];
    };
    return std::ranges::count_if(in_place, differs) < std::ranges::count_if(aligned, differs) ? in_place : aligned;
  }

  // The share of their first fields that are equal.
  float likeness(uint32_t a, uint32_t b) const {
    constexpr int kLookedAt = 64;
    if (a_.name(a) != b_.name(b)) return -1;
    int equal = 0;
    int all = 0;
    for (uint32_t x = a + 1, y = b + 1; x < a_.next(a) && y < b_.next(b) && all < kLookedAt;
         x = a_.next(x), y = b_.next(y)) {
      equal += a_.whole(x) == b_.whole(y) ? 1 : 0;
      ++all;
    }
    return static_cast<float>(equal) / static_cast<float>(std::max(all, 1));
  }

  Side a_;
  Side b_;
  Changes changes_;
};

}  // namespace

Result<Changes> diff_trees(const Tree& a, Trail in_a, const Tree& b, Trail in_b) {
  return TreeDiff({a, in_a}, {b, in_b}).run();
}

Result<Changes> diff_trees(const Tree& a, const Tree& b) {
  return diff_trees(a, std::array{a.root()}, b, std::array{b.root()});
}

}  // namespace erfscope
