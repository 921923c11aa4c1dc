// Which bytes of a file more than one thing depends on.
#pragma once

#include <vector>

#include "shapes/tree/tree.h"

namespace erfscope {

class ByteUses {
 public:
  explicit ByteUses(size_t file_size) : used_((file_size / kBits) + 1), shared_(used_.size()) {}

  void use(ByteRange range) {
    for_each_word(range, [&](size_t word, uint64_t mask) {
      shared_[word] |= used_[word] & mask;
      used_[word] |= mask;
    });
  }

  // What lies past the end of the file is not.
  bool is_shared(ByteRange range) const {
    uint64_t any = 0;
    for_each_word(range, [&](size_t word, uint64_t mask) { any |= shared_[word] & mask; });
    return any != 0;
  }

 private:
  static constexpr uint64_t kBits = 64;

  template <typename Visit>
  void for_each_word(ByteRange range, const Visit& visit) const {
    const uint64_t end = std::min<uint64_t>(uint64_t{range.offset} + range.size, used_.size() * kBits);
    for (uint64_t at = range.offset; at < end;) {
      const uint64_t count = std::min(kBits - (at % kBits), end - at);
      visit(static_cast<size_t>(at / kBits), (UINT64_MAX >> (kBits - count)) << (at % kBits));
      at += count;
    }
  }

  std::vector<uint64_t> used_;
  std::vector<uint64_t> shared_;
};

}  // namespace erfscope
