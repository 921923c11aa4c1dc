// Lines up two sequences, so that an insertion shows as one insertion.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace erfscope {

// Positions in the two sequences. With only one of them, an item was removed or added.
struct Pairing {
  std::optional<uint32_t> a;
  std::optional<uint32_t> b;
  bool is_approximate = false;  // the two differ too much for the fewest changes to be found
};

// How alike two unequal items are, from 0 to 1; negative if they may not be paired.
using Likeness = std::function<float(uint32_t a, uint32_t b)>;

// What differs between two sequences of hashes, in order. Equal items are left out.
std::vector<Pairing> align(std::span<const uint64_t> a, std::span<const uint64_t> b, const Likeness& likeness);

}  // namespace erfscope
