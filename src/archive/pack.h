// Writes an archive: a new one, or a changed copy of one that is open.
#pragma once

#include <functional>

#include "archive/archive.h"
#include "archive/output.h"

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

// A copy is of the base's kind unless a format is given. What can be refused without compressing is refused at once.
Result<std::unique_ptr<Output>> pack_output(const PackRequest& request);
// The same bytes, to be read in any order. Only what is compressed anew is held; the rest refers to where it lies.
Result<SourcePtr> pack_source(const PackRequest& request);

}  // namespace erfscope
