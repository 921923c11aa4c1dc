// An archive's header and table of contents, the same for every format. A short reader per version fills it.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "archive/erf/cipher.h"
#include "base/reader.h"
#include "base/report.h"
#include "filetypes/file_types.h"

namespace erfscope {

enum class ArchiveFormat : uint8_t { kErf10, kErf11, kRim, kErf20, kErf21, kErf22, kErf30, kZip, kSevenZip, kRar };
std::string_view name_of(ArchiveFormat format);
constexpr bool is_aurora(ArchiveFormat format) { return format <= ArchiveFormat::kRim; }
// What mods are downloaded as, and the game cannot open.
constexpr bool is_download(ArchiveFormat format) { return format >= ArchiveFormat::kZip; }
// It is read from its start, and is not written.
constexpr bool is_solid(ArchiveFormat format) { return format > ArchiveFormat::kZip; }
// Otherwise an entry has one size, and is stored as it is.
constexpr bool has_stored_sizes(ArchiveFormat format) { return format > ArchiveFormat::kErf20; }

enum class Compression : uint8_t {
  kNone,
  kBioWareDeflate,  // one byte, then a raw stream
  kRawDeflate,
  kZlib,
  kLzma,
  kLzx,
  kUnknown,
  kZipEncrypted,
};
std::string_view name_of(Compression compression);

enum class Naming : uint8_t {
  kStored,
  kHashed,     // V3.0 without a name: it shows its hash
  kRecovered,  // a name was found for the hash
  kEmpty,      // a fault: it shows its number
};

// Kept small, for there may be two million.
struct Entry {
  uint64_t offset = 0;  // in a ZIP, of the local header
  uint64_t stored_size = 0;
  uint64_t size = 0;
  uint64_t name_hash = 0;  // V3.0
  uint32_t check = 0;      // V3.0: the extension's hash. ZIP: the CRC-32. V1.x and RIM: the type
  uint32_t name_start = 0;
  uint16_t name_size = 0;
  Compression compression = Compression::kNone;
  Naming naming = Naming::kStored;
  FileTypeId type = 0;  // by its name

  bool operator==(const Entry&) const = default;
};

struct Catalog {
  ArchiveFormat format = ArchiveFormat::kErf20;
  Facts facts;
  Diagnostics diagnostics;
  std::vector<Entry> entries;
  std::string names;  // all of them, end to end

  uint64_t table_offset = 0;
  uint32_t record_size = 0;  // of the table whose records end in an entry's place
  uint32_t name_size = 0;    // V1.x and RIM
  uint32_t year = 0;         // since 1900
  uint32_t day = 0;          // from 0
  uint32_t flags = 0;
  uint32_t module_id = 0;
  Compression compression = Compression::kNone;  // of an ERF, whose entries all have the same
  Encryption encryption = Encryption::kNone;
  Md5 digest{};

  std::string_view name(const Entry& entry) const {
    return std::string_view(names).substr(entry.name_start, entry.name_size);
  }
  void set_name(Entry& entry, std::string_view name);
  void add(Entry entry, std::string_view name);
  // For a reader that has appended the name to `names` itself.
  void name_entry(size_t index, size_t name_start);
  void add_build_date();
};

Status check_entry_count(uint64_t count);

// Reads a table about a megabyte at a time. `start` is where those records lie.
Status read_table_blocks(const ByteSource& source, uint64_t offset, uint64_t count, uint32_t record_size,
                         const std::function<Status(ByteView records, uint64_t start)>& read_block);
// The same, record by record.
Status read_table(const ByteSource& source, uint64_t offset, uint64_t count, uint32_t record_size,
                  const std::function<Status(Reader&)>& read_record);

}  // namespace erfscope
