#include "base/sorting.h"

#include <algorithm>
#include <numeric>

namespace erfscope {

std::vector<uint32_t> sorted_indices(size_t count, const std::function<bool(uint32_t, uint32_t)>& less) {
  std::vector<uint32_t> order(count);
  std::iota(order.begin(), order.end(), 0);
  // Tables of contents usually come sorted.
  if (!std::ranges::is_sorted(order, std::cref(less))) std::ranges::stable_sort(order, std::cref(less));
  return order;
}

void sort_numbers(std::vector<uint64_t>& numbers) { std::ranges::sort(numbers); }

}  // namespace erfscope
