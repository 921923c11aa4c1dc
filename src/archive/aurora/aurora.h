// The archives of the older games: ERF V1.0 and V1.1 (also .mod, .hak and .sav), and classic RIM.
// Entries are plain, and named by a stem and a type number. NWN's encrypted premium modules are not read.
#pragma once

#include "archive/catalog.h"

namespace erfscope {

inline constexpr uint32_t kAuroraNameSize = 16;  // V1.1 has twice that

Status read_erf_v1(const ByteSource& source, Reader header, Catalog& catalog);
Status read_rim(const ByteSource& source, Reader header, Catalog& catalog);

}  // namespace erfscope
