// Every example, damaged in every small way. The checks are those of the fuzz targets, which abort at a broken promise.
#include <filesystem>
#include <fstream>

#include "fuzz/targets.h"
#include "support/support.h"

namespace erfscope::fuzz {
namespace {

class DamageProperty : public testing::TestWithParam<Target> {
 protected:
  // Larger examples are sampled evenly, since the work grows with the square of the size.
  static size_t stride_for(const NamedFile& seed, size_t most_places) { return 1 + (seed.bytes.size() / most_places); }

  const Target& target_ = GetParam();
  const Files seeds_ = target_.seeds();
};

TEST_P(DamageProperty, EveryTruncationIsSurvived) {
  ASSERT_FALSE(seeds_.empty());
  for (const NamedFile& seed : seeds_) {
    const size_t stride = stride_for(seed, target_.is_slow ? 64 : 2048);
    for (size_t size = 0; size <= seed.bytes.size(); size += stride)
      target_.run({seed.name, to_bytes(ByteView(seed.bytes).first(size))});
  }
}

TEST_P(DamageProperty, FlippedBytesAndHugeCountsAreSurvived) {
  ASSERT_FALSE(seeds_.empty());
  for (const NamedFile& seed : seeds_) {
    for (size_t at = 0; at + 4 <= seed.bytes.size(); at += stride_for(seed, target_.is_slow ? 16 : 128)) {
      NamedFile flipped = seed;
      flipped.bytes[at] ^= 1 << (at % 7);
      target_.run(flipped);
      NamedFile huge = seed;
      std::ranges::fill(ByteSpan(huge.bytes).subspan(at - (at % 4), 4), 0xFF);
      target_.run(huge);
    }
  }
}

INSTANTIATE_TEST_SUITE_P(Targets, DamageProperty, testing::ValuesIn(targets().begin(), targets().end()),
                         [](const auto& test) { return std::string(test.param.name); });

// Each file's name begins with its target's.
TEST(FindingsProperty, StayMended) {
  for (const auto& entry : std::filesystem::directory_iterator("tests/fuzz/findings")) {
    const std::string name = entry.path().filename().string();
    const Target* target = find_target(split(name, '-')[0]);
    ASSERT_NE(target, nullptr) << name;
    std::ifstream file(entry.path(), std::ios::binary);
    target->run(from_input(Bytes(std::istreambuf_iterator<char>(file), {})));
  }
}

}  // namespace
}  // namespace erfscope::fuzz
