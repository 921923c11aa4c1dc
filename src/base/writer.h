// Appends numbers and text to a buffer: the counterpart of Reader.
#pragma once

#include <algorithm>
#include <array>
#include <bit>

#include "base/bytes.h"

namespace erfscope {

template <typename T>
void store(ByteSpan bytes, size_t offset, T number, Endian endian = Endian::kLittle) {
  auto raw = std::bit_cast<std::array<uint8_t, sizeof(T)>>(number);
  if (endian == Endian::kBig) std::ranges::reverse(raw);
  std::ranges::copy(raw, bytes.subspan(offset, sizeof(T)).begin());
}

class Writer {
 public:
  Writer() = default;
  explicit Writer(Endian endian, Bytes start = {}) : bytes_(std::move(start)), endian_(endian) {}

  Writer& u8(uint8_t number) { return put(number); }
  Writer& u16(uint16_t number) { return put(number); }
  Writer& u32(uint32_t number) { return put(number); }
  Writer& u64(uint64_t number) { return put(number); }
  Writer& i32(int32_t number) { return put(number); }
  Writer& f32(float number) { return put(number); }

  template <typename T>
  Writer& put(T number) {
    fill(sizeof(T));
    return patch(bytes_.size() - sizeof(T), number);
  }

  template <typename T>
  Writer& patch(size_t offset, T number) {
    store(bytes_, offset, number, endian_);
    return *this;
  }

  void overwrite(size_t offset, ByteView part) {
    std::ranges::copy(part, ByteSpan(bytes_).subspan(offset, part.size()).begin());
  }

  Writer& bytes(ByteView more);
  Writer& text(std::string_view more) { return bytes(as_bytes(more)); }
  Writer& padded(ByteView field, size_t width);  // cut, or filled with zeros
  Writer& fill(size_t count, uint8_t byte = 0);
  Writer& align(size_t multiple, uint8_t byte = 0);

  void reserve(size_t size) { bytes_.reserve(size); }
  void clear() { bytes_.clear(); }
  uint32_t size() const { return static_cast<uint32_t>(bytes_.size()); }
  ByteView view() const { return bytes_; }
  Bytes take() { return std::move(bytes_); }

 private:
  Bytes bytes_;
  Endian endian_ = Endian::kLittle;
};

}  // namespace erfscope
