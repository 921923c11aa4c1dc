// An archive in which each entry is stored, compressed and encrypted on its own, so that any can be read at once.
#pragma once

#include "archive/archive.h"

namespace erfscope {

class SeekableArchive : public Archive {
 public:
  SeekableArchive(SourcePtr source, Catalog catalog) : Archive(std::move(source), std::move(catalog)) {}

  Result<Bytes> read(uint32_t index) const final;
  Result<SourcePtr> stream(uint32_t index) const final;
  std::unique_ptr<EntryReader> reader() const final;

  // A host whose reads are cheap does better with less, which stays in the processor's cache.
  static void set_read_ahead(uint32_t bytes) { read_ahead_ = bytes; }

 protected:
  // Where an entry's offset is that of a header, which tells where its data begins.
  virtual uint32_t header_size() const { return 0; }
  virtual Result<uint64_t> data_offset(ByteView /*header*/, uint64_t offset) const { return offset; }

 private:
  class WindowReader;
  struct Scratch {
    Bytes decrypted;
    Bytes inflated;
  };

  Status check_layout(const Entry& entry) const final;
  bool may_be_stored(const Entry& entry, ByteView padding) const;
  Result<SourcePtr> stored_bytes(uint32_t index) const;
  // The result lies in `stored` or `scratch`.
  Result<ByteView> unpack(uint32_t index, ByteView stored, Scratch& scratch) const;

  static inline uint32_t read_ahead_ = 4U << 20;
};

}  // namespace erfscope
