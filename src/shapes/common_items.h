#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <utility>
#include <vector>

namespace erfscope {

// Positions in two sequences.
using CommonItems = std::vector<std::pair<uint32_t, uint32_t>>;

// A longest common subsequence, by Myers' algorithm. Nothing if that takes too long, for the two differ too much.
std::optional<CommonItems> longest_common(std::span<const uint64_t> a, std::span<const uint64_t> b);

}  // namespace erfscope
