#include "text/fixed_text.h"

#include "text/encoding.h"

namespace erfscope {

Result<std::string> read_fixed_text(Reader& in, uint64_t size) {
  return decode_8_bit(as_bytes(until_nul(as_text(TRY(in.bytes(size))))));
}

Result<std::string> read_fixed_utf16(Reader& in, uint64_t units) {
  const ByteView field = TRY(in.bytes(units * 2));
  size_t used = 0;
  while (used < field.size() && load<uint16_t>(field, used) != 0) used += 2;
  return decode_utf16(field.first(used), in.endian());
}

}  // namespace erfscope
