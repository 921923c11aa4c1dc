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

// Without a comparison of its own, it would be the library's ready-made sort, which is built for size.
void sort_numbers(std::vector<uint64_t>& numbers) {
  if (!std::ranges::is_sorted(numbers)) std::ranges::sort(numbers, [](uint64_t a, uint64_t b) { return a < b; });
}

}  // namespace erfscope
