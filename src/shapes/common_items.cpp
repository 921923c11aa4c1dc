#include "shapes/common_items.h"

#include <algorithm>
#include <unordered_set>

#include "base/limits.h"

namespace erfscope {
namespace {

// An item that the other side lacks is in no common subsequence, and would only use up edits.
std::vector<uint32_t> positions_of_shared(std::span<const uint64_t> items, std::span<const uint64_t> other) {
  const std::unordered_set<uint64_t> known(other.begin(), other.end());
  std::vector<uint32_t> positions;
  for (uint32_t at = 0; at < items.size(); ++at) {
    if (known.contains(items[at])) positions.push_back(at);
  }
  return positions;
}

// How far along the first sequence some edits reach, for each number of them that are removals.
using Reach = std::vector<uint32_t>;

bool comes_by_insertion(const Reach& before, size_t removals) {
  return removals == 0 || (removals < before.size() && before[removals - 1] < before[removals]);
}

uint32_t start_of_run(const Reach& before, size_t removals) {
  if (before.empty()) return 0;
  return comes_by_insertion(before, removals) ? before[removals] : before[removals - 1] + 1;
}

}  // namespace

std::optional<CommonItems> longest_common(std::span<const uint64_t> a, std::span<const uint64_t> b) {
  constexpr uint64_t kMostSteps = 200'000'000;
  const std::vector<uint32_t> in_a = positions_of_shared(a, b);
  const std::vector<uint32_t> in_b = positions_of_shared(b, a);
  const auto along_b = [](size_t x, size_t edits, size_t removals) { return x + edits - (2 * removals); };
  std::vector<Reach> rounds = {{}};
  std::optional<size_t> arrived;
  for (uint64_t steps = 0; !arrived;) {
    const size_t edits = rounds.size() - 1;
    if (edits > limits::kEditsAlignedExactly || steps > kMostSteps) return {};
    Reach reach(edits + 1);
    for (size_t removals = 0; removals <= edits && !arrived; ++removals) {
      uint32_t x = start_of_run(rounds.back(), removals);
      size_t y = along_b(x, edits, removals);
      for (; x < in_a.size() && y < in_b.size() && a[in_a[x]] == b[in_b[y]]; ++x, ++y) ++steps;
      reach[removals] = x;
      if (x == in_a.size() && y == in_b.size()) arrived = removals;
    }
    rounds.push_back(std::move(reach));
  }
  CommonItems common;
  for (size_t edits = rounds.size() - 1, removals = *arrived; edits-- > 0;) {
    const Reach& before = rounds[edits];
    for (uint32_t x = rounds[edits + 1][removals]; x-- > start_of_run(before, removals);)
      common.emplace_back(in_a[x], in_b[along_b(x, edits, removals)]);
    if (!comes_by_insertion(before, removals)) --removals;
  }
  std::ranges::reverse(common);
  return common;
}

}  // namespace erfscope
