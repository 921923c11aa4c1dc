// Reads many entries of an archive with few calls. In a browser one read of a file costs a millisecond, however small.
#pragma once

#include <span>

#include "archive/archive.h"

namespace erfscope {

class BulkReader {
 public:
  // Larger entries are better streamed.
  static constexpr uint64_t kLargestEntry = 8U << 20;
  static bool suits(const Entry& entry) { return entry.size <= kLargestEntry && entry.stored_size <= kLargestEntry; }

  // A host whose reads are cheap does better with less, which stays in the processor's cache.
  static void set_read_ahead(uint32_t bytes) { read_ahead_ = bytes; }

  // The content of `upcoming[0]`, valid until the next call. The others tell how far to read ahead; they are best
  // sorted by offset.
  Result<ByteView> read(const Archive& archive, std::span<const uint32_t> upcoming);

 private:
  Result<ByteView> view(const Archive& archive, uint64_t offset, uint64_t size, std::span<const uint32_t> upcoming);

  static inline uint32_t read_ahead_ = 4U << 20;

  const Archive* archive_ = nullptr;
  Bytes window_;
  uint64_t start_ = 0;
  uint64_t size_ = 0;
  Archive::Scratch scratch_;
};

}  // namespace erfscope
