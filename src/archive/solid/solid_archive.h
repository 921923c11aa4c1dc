// 7z (LZMA, LZMA2, solid or not), RAR 4 and RAR 5, through libarchive. They are read from their start, and are not
// written. Encrypted ones, split ones, other methods and solid RAR 4 are refused.
#pragma once

#include "archive/archive.h"

namespace erfscope {

inline constexpr std::string_view kSevenZipMagic = "7z\xBC\xAF\x27\x1C";
inline constexpr std::string_view kRarMagic = "Rar!\x1A\x07";

// An entry's offset is its place among the archive's headers.
Status read_solid(const ByteSource& source, Reader start, Catalog& catalog);
std::shared_ptr<Archive> make_solid_archive(SourcePtr source, Catalog catalog);

}  // namespace erfscope
