#include "shapes/diff.h"

#include <algorithm>

namespace erfscope {

uint64_t quick_hash(std::string_view text, uint64_t seed) {
  uint64_t hash = (seed + text.size() + 1) * 0x9E3779B97F4A7C15;
  for (const char c : text) hash = (hash ^ static_cast<uint8_t>(c)) * 0x100000001B3;
  return hash ^ (hash >> 29);
}

Changes diff_bytes(ByteView a, ByteView b) {
  const auto first = static_cast<size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
  if (first == a.size() && first == b.size()) return {};
  Changes changes = {{Change::Kind::kChanged, cat("bytes from ", hex(first)), to_preview(a.subspan(first)),
                      to_preview(b.subspan(first))}};
  if (a.size() != b.size())
    changes.push_back({Change::Kind::kChanged, "size", counted(a.size(), "byte"), counted(b.size(), "byte")});
  return changes;
}

}  // namespace erfscope
