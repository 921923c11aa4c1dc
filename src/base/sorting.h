// One instance of std::sort serves the whole library: each further one would add kilobytes to the download.
#pragma once

#include <cstdint>
#include <functional>
#include <vector>

namespace erfscope {

// 0 to count - 1 in the order that `less` gives. Equal ones keep their order.
std::vector<uint32_t> sorted_indices(size_t count, const std::function<bool(uint32_t, uint32_t)>& less);

template <typename T, typename Less>
void sort_by(std::vector<T>& items, const Less& less) {
  const std::vector<uint32_t> order =
      sorted_indices(items.size(), [&](uint32_t a, uint32_t b) { return less(items[a], items[b]); });
  std::vector<T> sorted;
  sorted.reserve(items.size());
  for (const uint32_t index : order) sorted.push_back(std::move(items[index]));
  items = std::move(sorted);
}

}  // namespace erfscope
