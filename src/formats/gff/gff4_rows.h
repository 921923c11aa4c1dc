// A list of GFF4 structs that lie side by side and hold only numbers and strings, as those of a talk table or a GDA
// do. Such lists are the long ones, and this reads them many times faster than making a node of each field.
#pragma once

#include "formats/gff/gff4_tree.h"

namespace erfscope {

class Gff4Rows {
 public:
  // One such struct on its own is one row. Nothing for any other node, or if one of the fields is broken.
  static std::optional<Gff4Rows> of(const Tree& tree, const Node& node);

  uint32_t count() const { return count_; }
  std::span<const Gff4Field> fields() const { return shape_->fields; }
  // The first with this label, if it is of this type.
  const Gff4Field* field(uint32_t label, uint32_t type) const;

  uint32_t u32(uint32_t row, const Gff4Field& field) const;
  // Of a string field. Empty if it has none.
  ByteView stored_text(uint32_t row, const Gff4Field& field) const;

  // What a survey would note of each field.
  void note_uses(ByteUses& uses) const;

 private:
  Gff4Rows(const Gff4File& file, const Gff4Template& shape, uint32_t first, uint32_t count)
      : file_(&file), shape_(&shape), first_(first), count_(count) {}
  uint32_t position(uint32_t row, const Gff4Field& field) const {
    return first_ + (row * shape_->size) + field.position;
  }
  std::optional<ByteRange> string_data(uint32_t row, const Gff4Field& field) const;

  const Gff4File* file_;
  const Gff4Template* shape_;
  uint32_t first_;
  uint32_t count_;
};

}  // namespace erfscope
