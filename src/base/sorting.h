// A stable sort through indices, for items that are costly to move or that have to be found again.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace erfscope {

// 0 to count - 1 in the order that `less` gives. Equal ones keep their order.
std::vector<uint32_t> sorted_indices(size_t count, const std::function<bool(uint32_t, uint32_t)>& less);

void sort_numbers(std::vector<uint64_t>& numbers);

template <typename T>
std::vector<T> permuted(std::vector<T> items, const std::vector<uint32_t>& order) {
  std::vector<T> arranged;
  arranged.reserve(items.size());
  for (const uint32_t index : order) arranged.push_back(std::move(items[index]));
  return arranged;
}

template <typename T, typename Less>
void sort_by(std::vector<T>& items, const Less& less) {
  const std::vector<uint32_t> order =
      sorted_indices(items.size(), [&](uint32_t a, uint32_t b) { return less(items[a], items[b]); });
  items = permuted(std::move(items), order);
}

}  // namespace erfscope
