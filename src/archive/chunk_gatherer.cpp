#include "archive/chunk_gatherer.h"

namespace erfscope {

ChunkGatherer::ChunkGatherer(std::unique_ptr<Output> output) : output_(std::move(output)) {
  // With this much room, the bytes never move.
  bytes_.reserve(kMostChunks * kLargestGathered);
}

Result<std::vector<Chunk>> ChunkGatherer::next() {
  std::vector<Chunk> chunks;
  bytes_.clear();
  while (chunks.size() < kMostChunks) {
    if (!held_) held_ = output_->next();
    const bool is_small = *held_ && **held_ && (**held_)->bytes.size() <= kLargestGathered;
    if (!is_small && !chunks.empty()) break;
    Result<std::optional<Chunk>> taken = *std::exchange(held_, std::nullopt);
    std::optional<Chunk> chunk = TRY(std::move(taken));
    if (is_small) chunk->bytes = bytes_.bytes(chunk->bytes).view().last(chunk->bytes.size());
    if (chunk) chunks.push_back(*std::move(chunk));
    if (!is_small) break;
  }
  return chunks;
}

}  // namespace erfscope
