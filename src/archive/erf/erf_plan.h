// What an ERF to be written holds, and where each part of it comes from.
#pragma once

#include <functional>

#include "archive/pack.h"

namespace erfscope {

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
