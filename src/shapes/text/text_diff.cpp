#include <algorithm>

#include "base/limits.h"
#include "shapes/alignment.h"
#include "shapes/diff.h"

namespace erfscope {
namespace {

std::vector<uint64_t> hashes_of(const std::vector<std::string_view>& lines) {
  std::vector<uint64_t> hashes;
  hashes.reserve(lines.size());
  for (const std::string_view line : lines) hashes.push_back(quick_hash(line));
  return hashes;
}

float common_share(std::string_view a, std::string_view b) {
  const auto start = std::ranges::mismatch(a, b).in1 - a.begin();
  const auto end = std::mismatch(a.rbegin(), a.rend() - start, b.rbegin(), b.rend() - start).first - a.rbegin();
  return static_cast<float>(start + end) / static_cast<float>(std::max(a.size(), b.size()));
}

}  // namespace

Changes diff_texts(std::string_view a, std::string_view b) {
  const std::vector<std::string_view> old_lines = split_lines(a);
  const std::vector<std::string_view> new_lines = split_lines(b);
  const Likeness likeness = [&](uint32_t x, uint32_t y) { return common_share(old_lines[x], new_lines[y]); };
  Changes changes;
  int64_t shift = 0;
  for (const auto& [x, y, is_approximate] : align(hashes_of(old_lines), hashes_of(new_lines), likeness)) {
    if (changes.size() >= limits::kChangesCompared) break;
    const Change::Kind lone = x ? Change::Kind::kRemoved : Change::Kind::kAdded;
    const uint32_t line = 1 + (y ? *y : *x);
    changes.push_back({x && y ? Change::Kind::kChanged : lone,
                       cat("line ", line),
                       std::string(x ? old_lines[*x] : ""),
                       std::string(y ? new_lines[*y] : ""),
                       {.line = line}});
    changes.back().is_approximate = is_approximate;
    if (!y) changes.back().counterpart.line = static_cast<uint32_t>(line + shift);
    shift += (y ? 1 : 0) - (x ? 1 : 0);
  }
  return changes;
}

}  // namespace erfscope
