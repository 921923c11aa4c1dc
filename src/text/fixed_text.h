// Fields of a fixed width, padded with NUL.
#pragma once

#include "base/reader.h"
#include "text/encoding.h"

namespace erfscope {

Result<std::string> read_fixed_text(Reader& in, uint64_t size, CodePage page = kWestern);
Result<std::string> read_fixed_utf16(Reader& in, uint64_t units);

}  // namespace erfscope
