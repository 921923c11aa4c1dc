// Dragon Age's archives.
//
//   V2.0  plain entries with 32-character UTF-16 names
//   V2.1  Xbox 360: 8-bit names, every entry a zlib stream
//   V2.2  V2.0 with flags for compression and encryption
//   V3.0  Dragon Age II: names are hashed, and may be left out
//
// Header and table are never encrypted. The consoles' LZMA and LZX are listed but not read.
#pragma once

#include "archive/catalog.h"

namespace erfscope {

inline constexpr uint32_t kErfNameLength = 32;
inline constexpr uint32_t kErfNoName = 0xFFFFFFFF;

// The fields of the flags word.
inline constexpr uint32_t kErfEncryptionShift = 4;
inline constexpr uint32_t kErfEncryptionMask = 0xFU << kErfEncryptionShift;
inline constexpr uint32_t kErfCompressionShift = 29;
inline constexpr uint32_t kErfCompressionMask = 7U << kErfCompressionShift;
Compression erf_compression(uint32_t flags);

Status read_erf_v2(const ByteSource& source, Reader header, Catalog& catalog);
Status read_erf_v21(const ByteSource& source, Reader header, Catalog& catalog);
Status read_erf_v3(const ByteSource& source, Reader header, Catalog& catalog);

// "A1EC33F331AD4F4F.gda"
std::string hashed_name(uint64_t hash, std::string_view extension);

}  // namespace erfscope
