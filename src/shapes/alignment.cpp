#include "shapes/alignment.h"

#include <algorithm>
#include <unordered_map>

#include "shapes/common_items.h"

namespace erfscope {
namespace {

constexpr uint64_t kMostPairsWeighed = 40'000;
constexpr uint32_t kMostRounds = 16;

struct Stretch {
  uint32_t a, a_end, b, b_end;
};

// Equal items anchor the rest: a longest common subsequence of a long stretch, and else those that occur once on each
// side. What lies between anchors is weighed pair by pair if it is small, and paired in order if it is not.
class Aligner {
 public:
  Aligner(std::span<const uint64_t> a, std::span<const uint64_t> b, const Likeness& likeness)
      : a_(a), b_(b), likeness_(likeness) {}

  void align(Stretch rest, uint32_t round) {
    for (; rest.a < rest.a_end && rest.b < rest.b_end && a_[rest.a] == b_[rest.b]; ++rest.a) ++rest.b;
    for (; rest.a < rest.a_end && rest.b < rest.b_end && a_[rest.a_end - 1] == b_[rest.b_end - 1]; --rest.a_end)
      --rest.b_end;
    const bool is_long = uint64_t{rest.a_end - rest.a} * (rest.b_end - rest.b) > kMostPairsWeighed;
    std::optional<Anchors> anchors = is_long && !is_approximate_ ? find_common(rest) : std::nullopt;
    is_approximate_ |= is_long && !anchors;
    if (!anchors) anchors = round < kMostRounds ? find_anchors(rest) : Anchors();
    if (anchors->empty()) return is_long ? pair_in_order(rest) : weigh(rest);
    for (const auto& [a, b] : *anchors) {
      align({rest.a, a, rest.b, b}, round + 1);
      rest.a = a + 1;
      rest.b = b + 1;
    }
    align(rest, round + 1);
  }

  std::vector<Pairing> take() {
    for (Pairing& pairing : pairings_) pairing.is_approximate = is_approximate_;
    return std::move(pairings_);
  }

 private:
  using Anchors = CommonItems;

  std::optional<Anchors> find_common(const Stretch& within) const {
    std::optional<Anchors> common =
        longest_common(a_.subspan(within.a, within.a_end - within.a), b_.subspan(within.b, within.b_end - within.b));
    if (!common) return {};
    for (auto& [a, b] : *common) {
      a += within.a;
      b += within.b;
    }
    return common;
  }

  // The longest run of unique items that is in order on both sides.
  Anchors find_anchors(const Stretch& within) const {
    constexpr uint32_t kNone = UINT32_MAX;
    if (within.a == within.a_end || within.b == within.b_end) return {};
    struct Seen {
      uint32_t in_a = 0, in_b = 0, b = 0;
    };
    std::unordered_map<uint64_t, Seen> seen;
    for (uint32_t a = within.a; a < within.a_end; ++a) ++seen[a_[a]].in_a;
    for (uint32_t b = within.b; b < within.b_end; ++b) {
      Seen& item = seen[b_[b]];
      item = {item.in_a, item.in_b + 1, b};
    }
    Anchors unique;
    std::vector<uint32_t> before;
    std::vector<uint32_t> run_ends;
    for (uint32_t a = within.a; a < within.a_end; ++a) {
      const Seen& item = seen[a_[a]];
      if (item.in_a != 1 || item.in_b != 1) continue;
      const auto end =
          std::ranges::lower_bound(run_ends, item.b, {}, [&](uint32_t index) { return unique[index].second; });
      before.push_back(end == run_ends.begin() ? kNone : *(end - 1));
      (end == run_ends.end() ? run_ends.emplace_back() : *end) = static_cast<uint32_t>(unique.size());
      unique.emplace_back(a, item.b);
    }
    Anchors anchors;
    for (uint32_t index = run_ends.empty() ? kNone : run_ends.back(); index != kNone; index = before[index])
      anchors.push_back(unique[index]);
    std::ranges::reverse(anchors);
    return anchors;
  }

  // An equal pair is worth more than any two unequal ones.
  float worth(uint32_t a, uint32_t b) const {
    if (a_[a] == b_[b]) return 3;
    const float likeness = likeness_(a, b);
    return likeness < 0 ? -1 : likeness + 0.01F;
  }

  void pair(uint32_t a, uint32_t b) {
    if (a_[a] != b_[b]) pairings_.push_back({a, b});
  }

  void pair_in_order(Stretch rest) {
    for (; rest.a < rest.a_end && rest.b < rest.b_end && worth(rest.a, rest.b) > 0; ++rest.a) pair(rest.a, rest.b++);
    while (rest.a < rest.a_end) pairings_.push_back({rest.a++, {}});
    while (rest.b < rest.b_end) pairings_.push_back({{}, rest.b++});
  }

  void weigh(const Stretch& gap) {
    const uint32_t rows = gap.a_end - gap.a;
    const uint32_t columns = gap.b_end - gap.b;
    // The best total from each pair of positions to the end.
    std::vector<float> totals(size_t{rows + 1} * (columns + 1));
    const auto best = [&](uint32_t row, uint32_t column) -> float& {
      return totals[(size_t{row} * (columns + 1)) + column];
    };
    for (uint32_t row = rows; row-- > 0;) {
      for (uint32_t column = columns; column-- > 0;) {
        const float paired = best(row + 1, column + 1) + worth(gap.a + row, gap.b + column);
        best(row, column) = std::max({paired, best(row + 1, column), best(row, column + 1)});
      }
    }
    for (uint32_t row = 0, column = 0; row < rows || column < columns;) {
      if (row < rows && best(row, column) == best(row + 1, column)) {
        pairings_.push_back({gap.a + row++, {}});
      } else if (row == rows || best(row, column) == best(row, column + 1)) {
        pairings_.push_back({{}, gap.b + column++});
      } else {
        pair(gap.a + row++, gap.b + column++);
      }
    }
  }

  std::span<const uint64_t> a_;
  std::span<const uint64_t> b_;
  const Likeness& likeness_;
  std::vector<Pairing> pairings_;
  bool is_approximate_ = false;
};

}  // namespace

std::vector<Pairing> align(std::span<const uint64_t> a, std::span<const uint64_t> b, const Likeness& likeness) {
  Aligner aligner(a, b, likeness);
  aligner.align({0, static_cast<uint32_t>(a.size()), 0, static_cast<uint32_t>(b.size())}, 0);
  return aligner.take();
}

}  // namespace erfscope
