// Every limit of the product. Each is above anything real; docs/limits.md repeats them for users.
#pragma once

#include <cstdint>

namespace erfscope::limits {

inline constexpr uint32_t kArchiveEntries = 2'000'000;
inline constexpr uint32_t kArchiveNesting = 8;
inline constexpr uint32_t kBytesInMemory = 512U << 20;
inline constexpr uint32_t kTreeDepth = 1024;
inline constexpr uint32_t kChangedEntriesListed = 300;
inline constexpr uint32_t kMatchesInTree = 10'000;
inline constexpr uint32_t kImageSide = 16'384;

// A sound file spends at least a byte on a field. Overlapping structs could describe far more.
constexpr uint64_t tree_nodes(uint64_t file_size) { return 65'536 + (4 * file_size); }

}  // namespace erfscope::limits
