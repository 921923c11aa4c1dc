#include "base/patch.h"

#include <algorithm>

namespace erfscope {

Patch patch_between(ByteView before, ByteView after) {
  const auto start = static_cast<size_t>(std::ranges::mismatch(before, after).in1 - before.begin());
  before = before.subspan(start);
  after = after.subspan(start);
  const auto end = static_cast<size_t>(
      std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first - before.rbegin());
  return {{start, before.size() - end, to_bytes(after.first(after.size() - end))}};
}

Patch apply_patch(Bytes& bytes, const Patch& patch) {
  Patch inverse;
  for (const Splice& splice : patch) {
    const ByteSpan old = ByteSpan(bytes).subspan(splice.offset, splice.size);
    inverse.push_back({splice.offset, splice.bytes.size(), to_bytes(old)});
    if (splice.bytes.size() == splice.size) {
      std::ranges::copy(splice.bytes, old.begin());
      continue;
    }
    const auto start = bytes.begin() + static_cast<ptrdiff_t>(splice.offset);
    bytes.insert(bytes.erase(start, start + std::ssize(old)), splice.bytes.begin(), splice.bytes.end());
  }
  std::ranges::reverse(inverse);
  return inverse;
}

}  // namespace erfscope
