// Takes an output's small chunks together, since a call into the engine costs a host more than writing a small file.
#pragma once

#include <memory>

#include "archive/output.h"
#include "base/writer.h"

namespace erfscope {

class ChunkGatherer {
 public:
  static constexpr size_t kLargestGathered = 16U << 10;
  static constexpr size_t kMostChunks = 64;

  explicit ChunkGatherer(std::unique_ptr<Output> output);

  const Output::Progress& progress() const { return output_->progress(); }
  // One large chunk or several small ones, whose bytes follow each other. They are valid until the next call. None at
  // the end. A failure comes only after all the chunks before it.
  Result<std::vector<Chunk>> next();

 private:
  std::unique_ptr<Output> output_;
  std::optional<Result<std::optional<Chunk>>> held_;  // what ended the last gathering
  Writer bytes_;
};

}  // namespace erfscope
