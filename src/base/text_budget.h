// Any number of fields can share one long string, so a small file could fill any memory with copies of it.
#pragma once

#include "base/limits.h"
#include "base/result.h"

namespace erfscope {

class TextBudget {
 public:
  explicit TextBudget(uint64_t file_size) : left_(kAtLeast + (limits::kTextRepeats * file_size)) {}

  // A reader calls it with the bytes of text that it has just made.
  Status spend(uint64_t size) {
    if (size > left_) return fail(ErrorKind::kLimit, "it repeats too much text for a file of its size");
    left_ -= size;
    return {};
  }

 private:
  static constexpr uint64_t kAtLeast = 4U << 20;
  uint64_t left_;
};

}  // namespace erfscope
