// Bytes that are read on demand: a file, an entry of an archive, a buffer.
#pragma once

#include <memory>

#include "base/bytes.h"
#include "base/result.h"

namespace erfscope {

class ByteSource {
 public:
  virtual ~ByteSource() = default;
  virtual uint64_t size() const = 0;

  // Fills `out`, or fails.
  Status read_into(uint64_t offset, ByteSpan out) const;
  // These hold to limits::kBytesInMemory.
  Result<Bytes> read(uint64_t offset, uint64_t size) const;
  Result<Bytes> read_all() const { return read(0, size()); }
  // Fewer bytes where the source ends first.
  Result<Bytes> read_up_to(uint64_t offset, uint64_t size) const;

 private:
  // The range lies within size().
  virtual Status read_checked(uint64_t offset, ByteSpan out) const = 0;
};

using SourcePtr = std::shared_ptr<const ByteSource>;

Status check_fits_in_memory(uint64_t size);

SourcePtr memory_source(Bytes bytes);
SourcePtr joined_source(std::vector<SourcePtr> parts);
Result<SourcePtr> slice_source(SourcePtr whole, uint64_t offset, uint64_t size);

}  // namespace erfscope
