#include "archive/chunk_gatherer.h"

#include "support/support.h"

namespace erfscope {
namespace {

// Each chunk is its number over and over, in one buffer that the next one overwrites.
class NumberedChunks final : public Output {
 public:
  NumberedChunks(std::vector<size_t> sizes, bool fails) : sizes_(std::move(sizes)), fails_(fails) {}
  const Progress& progress() const override { return progress_; }

  Result<std::optional<Chunk>> next() override {
    if (progress_.files == sizes_.size() && fails_) return fail(ErrorKind::kIo, "it is gone");
    if (progress_.files == sizes_.size()) return std::nullopt;
    buffer_.assign(sizes_[progress_.files], static_cast<uint8_t>(progress_.files));
    return Chunk{.file = cat(progress_.files++), .bytes = buffer_};
  }

 private:
  std::vector<size_t> sizes_;
  bool fails_;
  Bytes buffer_;
  Progress progress_;
};

// The number of chunks in each step, and then the failure.
std::string steps_of(const std::vector<size_t>& sizes, bool fails = false) {
  ChunkGatherer gatherer(std::make_unique<NumberedChunks>(sizes, fails));
  std::string steps;
  for (size_t number = 0;;) {
    const Result<std::vector<Chunk>> chunks = gatherer.next();
    if (!chunks) return steps + chunks.error().message();
    if (chunks->empty()) return steps;
    const uint8_t* end = chunks->front().bytes.data();
    for (const Chunk& chunk : *chunks) {
      EXPECT_EQ(chunk.bytes.data(), std::exchange(end, chunk.bytes.data() + chunk.bytes.size()));
      EXPECT_TRUE(to_bytes(chunk.bytes) == Bytes(sizes[number], static_cast<uint8_t>(number)));
      EXPECT_EQ(chunk.file, cat(number++));
    }
    append(steps, chunks->size(), " ");
  }
}

TEST(ChunkGatherer, JoinsSmallChunksAndLeavesLargeOnesAlone) {
  constexpr size_t kLarge = ChunkGatherer::kLargestGathered + 1;
  EXPECT_EQ(steps_of({}), "");
  EXPECT_EQ(steps_of({0, 5, 0, kLarge, kLarge, 7}), "3 1 1 1 ");
  EXPECT_EQ(steps_of(std::vector<size_t>(130, kLarge - 1)), "64 64 2 ");
}

TEST(ChunkGatherer, GivesTheChunksBeforeAFailure) { EXPECT_EQ(steps_of({1, 2}, true), "2 it is gone"); }

}  // namespace
}  // namespace erfscope
