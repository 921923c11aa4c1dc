// Fields of a fixed width, padded with NUL.
#pragma once

#include "base/reader.h"
#include "text/encoding.h"

namespace erfscope {

Result<std::string> read_fixed_text(Reader& in, uint64_t size, CodePage page = kWestern);
// Of 32 units in little-endian order, as both ERF and Excel's files have them.
inline constexpr size_t kFixedUtf16Bytes = 64;
void append_fixed_utf16(std::span<const uint8_t, kFixedUtf16Bytes> field, std::string& out);

}  // namespace erfscope
