#include "shapes/common_items.h"

#include <random>

#include "shapes/diff.h"
#include "support/support.h"

namespace erfscope {
namespace {

using Items = std::vector<uint64_t>;

size_t longest_by_table(const Items& a, const Items& b) {
  std::vector<std::vector<size_t>> best(a.size() + 1, std::vector<size_t>(b.size() + 1));
  for (size_t x = 1; x <= a.size(); ++x) {
    for (size_t y = 1; y <= b.size(); ++y)
      best[x][y] = a[x - 1] == b[y - 1] ? best[x - 1][y - 1] + 1 : std::max(best[x - 1][y], best[x][y - 1]);
  }
  return best[a.size()][b.size()];
}

Items drawn_from(std::mt19937& random, size_t count, uint32_t kinds) {
  Items items(count);
  for (uint64_t& item : items) item = random() % kinds;
  return items;
}

std::string as_lines(const Items& items) {
  std::string text;
  for (const uint64_t item : items) append(text, "line ", item, "\n");
  return text;
}

TEST(CommonItems, AreAsManyAsThePlainAlgorithmFinds) {
  std::mt19937 random(1);
  for (uint32_t turn = 0; turn < 500; ++turn) {
    const Items a = drawn_from(random, random() % 30, 1 + (turn % 9));
    const Items b = drawn_from(random, random() % 30, 1 + (turn % 7));
    const CommonItems common = longest_common(a, b).value();
    ASSERT_EQ(common.size(), longest_by_table(a, b)) << turn;
    for (size_t at = 0; at < common.size(); ++at) {
      ASSERT_EQ(a[common[at].first], b[common[at].second]);
      ASSERT_TRUE(at == 0 || (common[at].first > common[at - 1].first && common[at].second > common[at - 1].second));
    }
  }
}

TEST(CommonItems, AHundredLinesInsertedAmongTenThousandOfFourKindsAreAHundredChanges) {
  std::mt19937 random(2);
  const Items before = drawn_from(random, 10'000, 4);
  Items after = before;
  for (int added = 0; added < 100; ++added)
    after.insert(after.begin() + static_cast<ptrdiff_t>(random() % after.size()), random() % 4);
  const Changes changes = diff_texts(as_lines(before), as_lines(after));
  EXPECT_EQ(changes.size(), 100);
  EXPECT_EQ(std::ranges::count(changes, Change::Kind::kAdded, &Change::kind), 100);
  EXPECT_FALSE(std::ranges::any_of(changes, &Change::is_approximate));
}

TEST(CommonItems, TextsThatDifferTooMuchAreComparedApproximatelyAndSaySo) {
  std::mt19937 random(3);
  const std::string before = as_lines(drawn_from(random, 9000, 4));
  EXPECT_TRUE(diff_texts(before, as_lines(drawn_from(random, 9000, 4)))[0].is_approximate);
}

}  // namespace
}  // namespace erfscope
