// Output is pulled a chunk at a time, so that the host can write at its own pace, show progress and cancel.
#pragma once

#include <optional>
#include <string>

#include "base/bytes.h"
#include "base/result.h"

namespace erfscope {

struct Chunk {
  std::string file;  // a relative path with `/`; empty where the output is one file
  uint64_t position = 0;
  ByteView bytes;  // valid until the next chunk
  bool ends_file = false;
  bool discards_file = false;  // it failed midway
};

class Output {
 public:
  virtual ~Output() = default;
  // Nothing at the end. A failure ends the whole output.
  virtual Result<std::optional<Chunk>> next() = 0;

  struct Progress {
    uint64_t done = 0;  // in bytes of input
    uint64_t total = 0;
    uint32_t files = 0;
    std::vector<std::string> failures;  // entries that were left out, or are faulty
  };
  virtual const Progress& progress() const = 0;
};

}  // namespace erfscope
