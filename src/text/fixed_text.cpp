#include "text/fixed_text.h"

#include "base/lanes.h"

namespace erfscope {

Result<std::string> read_fixed_text(Reader& in, uint64_t size, CodePage page) {
  return decode(as_bytes(until_nul(as_text(TRY(in.bytes(size))))), page);
}

// An install has half a million such names, nearly all of them ASCII, whose low bytes are the text.
void append_fixed_utf16(std::span<const uint8_t, kFixedUtf16Bytes> field, std::string& out) {
  std::array<Lanes, 2> lows{};
  uint32_t ends = 0;
  uint32_t others = 0;
  for (size_t half = 0; half < 2; ++half) {
    const Lanes a = lanes_at(&field[2 * kLanes * half]);
    const Lanes b = lanes_at(&field[(2 * kLanes * half) + kLanes]);
    const Lanes high = __builtin_shufflevector(a, b, 1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 21, 23, 25, 27, 29, 31);
    lows[half] = __builtin_shufflevector(a, b, 0, 2, 4, 6, 8, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 30);
    ends |= bits_of((lows[half] | high) == 0) << (kLanes * half);
    others |= bits_of(((lows[half] & 0x80) | high) != 0) << (kLanes * half);
  }
  const size_t units = std::countr_zero(ends);
  if (std::cmp_less(std::countr_zero(others), units)) {
    out += decode(field.first(2 * units), kUtf16Little);
    return;
  }
  const size_t start = out.size();
  out.resize_and_overwrite(start + sizeof(lows), [&](char* text, size_t) {
    std::memcpy(text + start, lows.data(), sizeof(lows));
    return start + units;
  });
}

}  // namespace erfscope
