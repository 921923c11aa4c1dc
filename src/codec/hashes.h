#pragma once

#include <array>
#include <string_view>

#include "base/bytes.h"

namespace erfscope {

using Md5 = std::array<uint8_t, 16>;
Md5 md5(ByteView bytes);

// `so_far` continues an earlier result.
uint32_t crc32(ByteView bytes, uint32_t so_far = 0);

// FNV-1 (not FNV-1a) of the text in lower case, as ERF V3.0 uses it.
uint32_t fnv32(std::string_view text);
uint64_t fnv64(std::string_view text);

}  // namespace erfscope
