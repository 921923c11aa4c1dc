#include "formats/gff/gff4_rows.h"

namespace erfscope {
namespace {

bool is_string(const Gff4Field& field) { return field.word.bits == TypeWord::kString; }

bool is_flat(const Gff4Template& shape) {
  return std::ranges::all_of(shape.fields, [&](const Gff4Field& field) {
    const FieldType* type = field.word.bits <= TypeWord::kString ? gff4_type(field.word) : nullptr;
    return type != nullptr && fits(field.position, type->size, shape.size);
  });
}

}  // namespace

std::optional<Gff4Rows> Gff4Rows::of(const Tree& tree, const Node& list) {
  if (tree.kind() != TreeKind::kGff4 || list.kind != NodeKind::kList || list.size == 0) return {};
  const Gff4File& file = static_cast<const Gff4Tree&>(tree).file();
  const Gff4Tree::Cell cell = Gff4Tree::cell_of(list);
  const bool is_in_place = cell.word.bits == (TypeWord::kList | TypeWord::kStruct | cell.word.type());
  if (!is_in_place || cell.word.type() == TypeWord::kGeneric || list.depth + 2U > limits::kTreeDepth) return {};
  const Gff4Template& shape = file.templates[cell.word.type()];
  // Fields that overlap could be far more than the list has bytes.
  if (shape.fields.empty() || shape.fields.size() > shape.size || !is_flat(shape)) return {};

  const Gff4Rows rows(file, shape, cell.position + 4, list.size);
  for (const Gff4Field& field : shape.fields) {
    for (uint32_t row = 0; is_string(field) && row < rows.count(); ++row) {
      if (!rows.string_data(row, field)) return {};
    }
  }
  return rows;
}

const Gff4Field* Gff4Rows::field(uint32_t label, uint32_t type) const {
  const auto found = std::ranges::find(shape_->fields, label, &Gff4Field::label);
  return found != shape_->fields.end() && found->word.bits == type ? &*found : nullptr;
}

uint32_t Gff4Rows::u32(uint32_t row, const Gff4Field& field) const {
  return load<uint32_t>(file_->bytes, position(row, field), file_->endian);
}

std::optional<ByteRange> Gff4Rows::string_data(uint32_t row, const Gff4Field& field) const {
  return file_->string_data(u32(row, field));
}

ByteView Gff4Rows::stored_text(uint32_t row, const Gff4Field& field) const {
  const ByteRange data = string_data(row, field).value_or(ByteRange());
  return file_->bytes.subspan(data.offset, data.size);
}

void Gff4Rows::note_uses(ByteUses& uses) const {
  for (const Gff4Field& field : shape_->fields) {
    const uint32_t size = gff4_type(field.word)->size;
    if (!is_string(field)) uses.use({field.record, kFieldRecordSize});
    for (uint32_t row = 0; row < count_; ++row) {
      const ByteRange cell = {position(row, field), size};
      uses.use(cell);
      const ByteRange text = is_string(field) ? string_data(row, field).value_or(ByteRange()) : ByteRange();
      if (!text.lies_in(cell)) uses.use(text);
    }
  }
}

}  // namespace erfscope
