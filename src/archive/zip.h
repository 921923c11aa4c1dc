// ZIP, which a DAZIP is: stored and deflated entries, ZIP64. Encrypted entries and split archives are not read.
#pragma once

#include "archive/catalog.h"

namespace erfscope {

namespace zip {
inline constexpr std::string_view kLocalHeader = "PK\x03\x04";
inline constexpr std::string_view kCentralHeader = "PK\x01\x02";
inline constexpr std::string_view kEnd = "PK\x05\x06";
inline constexpr std::string_view kEnd64 = "PK\x06\x06";
inline constexpr std::string_view kEnd64Locator = "PK\x06\x07";
inline constexpr uint32_t kLocalHeaderSize = 30;
inline constexpr uint32_t kSeeZip64 = 0xFFFFFFFF;
inline constexpr uint16_t kZip64Extra = 1;
}  // namespace zip

Status read_zip(const ByteSource& source, Reader header, Catalog& catalog);

// Where an entry's data begins, given its local header.
Result<uint64_t> zip_data_offset(ByteView local_header, uint64_t offset);

}  // namespace erfscope
