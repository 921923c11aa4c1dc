// Blowfish in ECB mode on OpenSSL's key schedule.
#pragma once

#include <array>

#include "base/bytes.h"

namespace erfscope {

class Blowfish {
 public:
  static constexpr size_t kBlockSize = 8;
  static constexpr size_t kShortestKey = 4;
  static constexpr size_t kLongestKey = 56;

  explicit Blowfish(ByteView key);

  // Both have the same size, a multiple of the block's. They may be the same bytes.
  void encrypt(ByteView in, ByteSpan out) const { run(forward_, in, out); }
  void decrypt(ByteView in, ByteSpan out) const { run(backward_, in, out); }

 private:
  using RoundKeys = std::array<uint32_t, 18>;
  void run(const RoundKeys& keys, ByteView in, ByteSpan out) const;

  std::array<uint32_t, 1024> boxes_{};
  RoundKeys forward_{};
  RoundKeys backward_{};
};

}  // namespace erfscope
