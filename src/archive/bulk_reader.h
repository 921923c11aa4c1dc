// Reads many entries of many archives, each archive's through one EntryReader.
#pragma once

#include "archive/archive.h"

namespace erfscope {

class BulkReader {
 public:
  // Larger entries are better streamed.
  static constexpr uint64_t kLargestEntry = 8U << 20;
  static bool suits(const Entry& entry) { return entry.size <= kLargestEntry && entry.stored_size <= kLargestEntry; }

  // See EntryReader::read().
  Result<ByteView> read(const Archive& archive, std::span<const uint32_t> upcoming) {
    if (archive_.get() != &archive) {
      reader_ = archive.reader();
      archive_ = archive.shared_from_this();
    }
    return reader_->read(upcoming);
  }

 private:
  std::shared_ptr<const Archive> archive_;
  std::unique_ptr<EntryReader> reader_;
};

}  // namespace erfscope
