// ZIP, which a DAZIP is: stored and deflated entries, ZIP64. Encrypted entries and split archives are not read.
#pragma once

#include "archive/seekable_archive.h"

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
inline constexpr uint16_t kUtf8Names = 0x800;
inline constexpr uint16_t kStored = 0, kDeflated = 8;

// Of the directory, in its order.
struct Record {
  uint16_t version_made_by = 20;
  uint16_t version_needed = 20;
  uint16_t flags = 0;
  uint16_t method = kDeflated;
  uint16_t time = 0;
  uint16_t date = 0;
  uint32_t crc = 0;
  uint64_t stored_size = 0;
  uint64_t size = 0;
  uint16_t internal_attributes = 0;
  uint32_t external_attributes = 0;
  uint64_t offset = 0;
  Bytes name;
  Bytes extras;  // without ZIP64's, whose numbers are above
  Bytes comment;
  std::string text_name;

  bool is_folder() const { return size == 0 && (text_name.ends_with('/') || text_name.ends_with('\\')); }
  // macOS adds a folder with a namesake of each file, which holds only what its file manager knows of it.
  bool is_entry() const { return !is_folder() && !text_name.starts_with("__MACOSX/"); }
};

struct Directory {
  uint64_t count = 0;
  uint64_t size = 0;
  uint64_t offset = 0;
  Bytes comment;
  uint64_t prefix = 0;
};

// For a ZIP that does not begin as one.
bool has_directory(const ByteSource& source);
Result<Directory> read_directory(const ByteSource& source, const std::function<Status(const Record&)>& visit);

// Where an entry's data begins, given its local header.
Result<uint64_t> data_offset(ByteView local_header, uint64_t offset);

}  // namespace zip

Status read_zip(const ByteSource& source, Reader header, Catalog& catalog);

class ZipArchive final : public SeekableArchive {
 public:
  using SeekableArchive::SeekableArchive;
  bool has_checksums() const override { return true; }

 private:
  uint32_t header_size() const override { return zip::kLocalHeaderSize; }
  Result<uint64_t> data_offset(ByteView header, uint64_t offset) const override {
    return zip::data_offset(header, offset);
  }
};

}  // namespace erfscope
