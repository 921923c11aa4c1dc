// One pass of libarchive over an archive.
#pragma once

#include "base/byte_source.h"

struct archive;

namespace erfscope {

class Unpacker {
 public:
  explicit Unpacker(const ByteSource& source) : source_(source) {}
  Unpacker(const Unpacker&) = delete;
  Unpacker& operator=(const Unpacker&) = delete;
  ~Unpacker();

  struct Header {
    std::string name;
    uint64_t size = 0;
    bool is_file = false;
  };
  // Nothing at the end.
  Result<std::optional<Header>> next();
  // The entry's next bytes.
  Status read(ByteSpan out);
  // After all of them, which holds them against their checksum.
  Status finish();

 private:
  Status open();
  Failure failure() const;

  const ByteSource& source_;
  ::archive* archive_ = nullptr;
  uint64_t position_ = 0;
  Bytes block_;
  std::optional<Error> source_error_;
};

}  // namespace erfscope
