// Microsoft's Compound File: a small file system of sectors, in which an .xls keeps its workbook.
#pragma once

#include "base/result.h"

namespace erfscope {

inline constexpr std::string_view kCompoundMagic = "\xD0\xCF\x11\xE0";

Result<Bytes> read_compound_stream(ByteView file, std::string_view name);

}  // namespace erfscope
