// What each format's writer is: it gives the file as a row of parts, most of which are only references to other bytes.
#pragma once

#include "archive/pack.h"

namespace erfscope {

struct Part {
  uint64_t position = 0;
  SourcePtr bytes;
  uint64_t input_size = 0;  // what it counts for in the progress
  std::string name;         // for messages
};

class Packer {
 public:
  virtual ~Packer() = default;
  // Each part follows the one before, but that for position 0 may come last. A part is compressed only when it is due.
  virtual Result<std::optional<Part>> next() = 0;
  virtual uint64_t input_size() const = 0;
};

}  // namespace erfscope
