// Helpers for tests that write archives.
#pragma once

#include "archive/pack.h"
#include "support/archives.h"

namespace erfscope::archive {

inline PackItem item_of(const NamedFile& file) {
  return {
      file.name, {}, [bytes = file.bytes]() -> Result<SourcePtr> { return memory_source(bytes); }, file.bytes.size()};
}

inline PackRequest new_archive(const Files& files, PackOptions options) {
  PackRequest request{.options = std::move(options)};
  for (const NamedFile& file : files) request.items.push_back(item_of(file));
  return request;
}

inline PackRequest copy_of(const std::shared_ptr<Archive>& base) {
  PackRequest request{base};
  for (uint32_t entry = 0; entry < base->size(); ++entry) request.items.push_back({.original = entry});
  return request;
}

// Both ways of packing have to give the same bytes.
inline Bytes written(const PackRequest& request) {
  Bytes bytes = drain(*must(pack_output(request)))[""];
  EXPECT_TRUE(must(must(pack_source(request))->read_all()) == bytes);
  return bytes;
}

}  // namespace erfscope::archive
