// Fields of a fixed width, padded with NUL.
#pragma once

#include "base/reader.h"
#include "text/encoding.h"

namespace erfscope {

Result<std::string> read_fixed_text(Reader& in, uint64_t size, CodePage page = kWestern);
// Into a string that can be used again, for an install has half a million such names.
Status read_fixed_utf16(Reader& in, uint64_t units, std::string& text);

}  // namespace erfscope
