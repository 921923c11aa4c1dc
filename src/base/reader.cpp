#include "base/reader.h"

namespace erfscope {

Failure past_the_end(uint64_t offset, uint64_t size, uint64_t total, std::string_view of_what) {
  std::string message = cat(counted(size, "byte"), " at ", hex(offset), size == 1 ? " runs" : " run",
                            " past the end of the ", of_what, " (", counted(total, "byte"), ")");
  return Failure(Error(ErrorKind::kMalformed, std::move(message), offset));
}

// Out of line, so that the reads are small enough to be inlined.
[[gnu::noinline]] Failure Reader::overrun(uint64_t size) const {
  return past_the_end(position_, size, bytes_.size(), origin_ == 0 ? "file" : "block that holds them");
}

Result<ByteView> Reader::bytes(uint64_t size) {
  if (position_ < origin_ || !fits(position_, size, end())) return overrun(size);
  position_ += size;
  return bytes_.subspan(static_cast<size_t>(position_ - size - origin_), static_cast<size_t>(size));
}

Status Reader::skip(uint64_t size) {
  TRY(bytes(size));
  return {};
}

Status Reader::expect(uint64_t count, uint64_t smallest, std::string_view what) const {
  if (count <= remaining() / std::max<uint64_t>(smallest, 1)) return {};
  return malformed_at(position_, grouped(count), " ", what, " cannot fit in the ", counted(remaining(), "byte"),
                      " that remain");
}

template <typename T>
Result<T> Reader::number() {
  return load<T>(TRY(bytes(sizeof(T))), 0, endian_);
}

Result<uint8_t> Reader::u8() { return number<uint8_t>(); }
Result<uint16_t> Reader::u16() { return number<uint16_t>(); }
Result<uint32_t> Reader::u32() { return number<uint32_t>(); }
Result<uint64_t> Reader::u64() { return number<uint64_t>(); }
Result<int16_t> Reader::i16() { return number<int16_t>(); }
Result<int32_t> Reader::i32() { return number<int32_t>(); }
Result<float> Reader::f32() { return number<float>(); }

}  // namespace erfscope
