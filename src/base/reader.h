// The one place where bounds and byte order are handled.
#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstring>
#include <string>

#include "base/bytes.h"
#include "base/result.h"

namespace erfscope {

// "4,096 bytes at 0x9F00 run past the end of the file (40,000 bytes)"
Failure past_the_end(uint64_t offset, uint64_t size, uint64_t total, std::string_view of_what = "file");

// A number out of bytes that a Reader has handed over. For hot loops: the range is checked once, not per number.
template <typename T>
T load(ByteView bytes, size_t offset = 0, Endian endian = Endian::kLittle) {
  static_assert(std::endian::native == std::endian::little);
  std::array<uint8_t, sizeof(T)> raw{};
  std::memcpy(raw.data(), bytes.subspan(offset, sizeof(T)).data(), sizeof(T));
  if (endian == Endian::kBig) std::ranges::reverse(raw);
  return std::bit_cast<T>(raw);
}

class Reader {
 public:
  // `origin` is where `bytes` lie in their file. Positions count from the start of the file.
  explicit Reader(ByteView bytes, Endian endian = Endian::kLittle, uint64_t origin = 0)
      : bytes_(bytes), endian_(endian), origin_(origin), position_(origin) {}

  uint64_t position() const { return position_; }
  uint64_t end() const { return origin_ + bytes_.size(); }
  uint64_t remaining() const { return position_ < end() ? end() - position_ : 0; }
  Endian endian() const { return endian_; }

  // A copy at another position. A position outside the bytes fails at the first read.
  Reader at(uint64_t position) const {
    Reader copy = *this;
    copy.position_ = position;
    return copy;
  }

  Result<ByteView> bytes(uint64_t size);
  Status skip(uint64_t size);

  // Fails unless `count` records of at least `smallest` bytes can follow. Call it before allocating.
  Status expect(uint64_t count, uint64_t smallest, std::string_view what) const;

  Result<uint8_t> u8();
  Result<uint16_t> u16();
  Result<uint32_t> u32();
  Result<uint64_t> u64();
  Result<int16_t> i16();
  Result<int32_t> i32();
  Result<float> f32();

 private:
  template <typename T>
  Result<T> number();
  Failure overrun(uint64_t size) const;

  ByteView bytes_;
  Endian endian_;
  uint64_t origin_;
  uint64_t position_;
};

}  // namespace erfscope
