// Writes branches as the data of a GFF4. They have been through adapt_templates().
#pragma once

#include "formats/gff/gff4_output.h"
#include "formats/gff/rebuilding.h"

namespace erfscope {

class Gff4Writer {
 public:
  Gff4Writer(const Gff4File& file, Gff4Output& out) : file_(file), out_(out) {}

  // The cell has been reserved. Without a branch it gets its type's empty value.
  Status write_cell(const Branch* branch, TypeWord word, uint32_t at);
  Status write_root(const Branch& root);
  // After the last cell.
  Status write_links();

 private:
  Status write_generic(const Branch* branch, uint32_t at);
  Status write_of_free_size(const Branch& branch, TypeWord word, ByteRange room);
  Result<uint32_t> append_ascii(const Branch& branch);
  Status write_pointer(const Branch& branch, TypeWord word, uint32_t at);
  Status write_list(const Branch& list, TypeWord item, uint32_t at);
  Status write_struct(const Branch* branch, const Gff4Template& shape, uint32_t at);
  Status write_talk(const Branch& branch, uint32_t at);

  const Gff4File& file_;
  Gff4Output& out_;
  Anchors anchors_;
  std::vector<std::pair<uint32_t, const Branch*>> links_;
  uint64_t cells_ = 0;
};

// `header` has the templates, which are added to where the root needs it.
Result<Bytes> write_gff4(Branch& root, Gff4File header);

}  // namespace erfscope
