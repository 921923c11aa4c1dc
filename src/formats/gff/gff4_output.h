// The bytes of a GFF4 as BioWare's writers lay them out: header, templates, fields, padding and data.
#pragma once

#include "base/writer.h"
#include "formats/gff/gff4_file.h"

namespace erfscope {

// A header without templates, for Origins on the PC.
Gff4File new_gff4(std::string content_type, std::string content_version);

struct Extent {
  uint32_t size = 0;
  uint32_t alignment = 1;
};

// Of a cell in a struct or in a list. The word has to be one that the file can have.
Extent extent_of(const Gff4File& file, TypeWord word);

// Places the fields by falling alignment, ties in their order, and then sorts them by label.
void lay_out(const Gff4File& file, Gff4Template& shape);

// Positions count from the data offset. What is reserved holds 0xFF, which is padding and also NULL.
class Gff4Output {
 public:
  explicit Gff4Output(const Gff4File& file) : file_(file), data_(file.endian) {}
  // For going on at the end of a V4.0 file's own data. Nothing that is added shares a string.
  static Gff4Output continuing(const Gff4File& file);

  uint32_t reserve(Extent extent);
  // It gives the place of the count. The first item is four bytes on.
  Result<uint32_t> reserve_list(size_t count, Extent item);
  // What a string's cell holds.
  uint32_t string(std::string_view text, ByteView exact = {});

  template <typename T>
  void set(uint32_t at, T number) {
    data_.patch(at, number);
  }
  void set_bytes(uint32_t at, ByteView bytes) { data_.overwrite(at, bytes); }
  ByteView data() const { return data_.view(); }

  Result<Bytes> finish();

 private:
  const Gff4File& file_;
  Writer data_;
  bool shares_equal_strings_ = true;
  uint32_t widest_ = 4;
  std::unordered_map<std::string, uint32_t> strings_;
  Writer shared_;
  uint32_t shared_count_ = 0;
};

}  // namespace erfscope
