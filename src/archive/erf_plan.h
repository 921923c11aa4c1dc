// What an ERF to be written holds, and where each part of it comes from.
#pragma once

#include <functional>

#include "archive/archive.h"

namespace erfscope {

struct PackItem {
  std::string name;                            // empty keeps the original's, even a hashed one
  std::optional<uint32_t> original;            // its entry in the base archive
  std::function<Result<SourcePtr>()> content;  // empty keeps the original's
  uint64_t size = 0;                           // of `content`
};

// What is not given is kept from the base archive.
struct PackOptions {
  std::optional<ArchiveFormat> format;
  std::optional<bool> compress;
  std::optional<std::string> password;  // empty for no encryption
  std::optional<uint32_t> module_id;
  int64_t seconds_since_1970 = 0;  // the date of a new archive
};

struct PackRequest {
  std::shared_ptr<const Archive> base;  // null for a new archive
  std::vector<PackItem> items;
  PackOptions options;
};

struct ErfPlan {
  // Bytes of the base archive that are copied as they are, or one entry that is encoded anew.
  struct Segment {
    uint64_t base_offset = 0;
    uint64_t size = 0;              // before encoding
    std::vector<uint32_t> records;  // the table's records that lie in it
    std::function<Result<SourcePtr>()> content;
    std::string name;
    std::optional<uint64_t> end_like;  // it is padded to end as this offset does, modulo 4
  };

  std::shared_ptr<const Archive> base;
  ArchiveFormat format = ArchiveFormat::kErf20;
  Compression compression = Compression::kNone;
  std::optional<Cipher> cipher;
  Bytes head;  // header and table. The records of copied entries hold their offsets in the base archive
  uint64_t table_offset = 0;
  uint32_t record_size = 0;
  std::vector<Segment> segments;
};

// Everything that can be refused without compressing is refused here, with the names at fault.
Result<ErfPlan> plan_erf(const PackRequest& request);

}  // namespace erfscope
