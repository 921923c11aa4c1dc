#include "text/fixed_text.h"

namespace erfscope {

Result<std::string> read_fixed_text(Reader& in, uint64_t size, CodePage page) {
  return decode(as_bytes(until_nul(as_text(TRY(in.bytes(size))))), page);
}

Status read_fixed_utf16(Reader& in, uint64_t units, std::string& text) {
  const ByteView field = TRY(in.bytes(units * 2));
  size_t used = 0;
  while (used < field.size() && load<uint16_t>(field, used) != 0) used += 2;
  decode_into(field.first(used), utf16(in.endian()), text);
  return {};
}

}  // namespace erfscope
