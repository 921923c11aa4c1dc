#include "formats/gff/gff4_rows.h"

namespace erfscope {
namespace {

bool is_string(const Gff4Field& field) { return field.word.bits == TypeWord::kString; }

}  // namespace

std::optional<Gff4Rows> Gff4Rows::of(const Tree& tree, const Node& node) {
  const bool is_list = node.kind == NodeKind::kList;
  if ((!is_list && node.kind != NodeKind::kStruct) || node.size == 0 || tree.kind() != TreeKind::kGff4) return {};
  const Gff4File& file = static_cast<const Gff4Tree&>(tree).file();
  const Gff4Tree::Cell cell = Gff4Tree::cell_of(node);
  const bool is_in_place = cell.word.without(TypeWord::kList).bits == (TypeWord::kStruct | cell.word.type());
  if (!is_in_place || cell.word.type() == TypeWord::kGeneric || node.depth + 2U > limits::kTreeDepth) return {};
  const Gff4Template& shape = file.templates[cell.word.type()];
  if (!shape.is_flat || (!is_list && node.data.size < shape.size)) return {};

  const Gff4Rows rows(file, shape, is_list ? cell.position + 4 : cell.position, is_list ? node.size : 1);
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
  if (shape_->is_packed) uses.use({first_, count_ * shape_->size});
  for (const Gff4Field& field : shape_->fields) {
    if (!is_string(field)) uses.use({field.record, kFieldRecordSize});
    if (!is_string(field) && shape_->is_packed) continue;
    const uint32_t size = gff4_type(field.word)->size;
    for (uint32_t row = 0; row < count_; ++row) {
      const ByteRange cell = {position(row, field), size};
      if (!shape_->is_packed) uses.use(cell);
      const ByteRange text = is_string(field) ? string_data(row, field).value_or(ByteRange()) : ByteRange();
      if (!text.lies_in(cell)) uses.use(text);
    }
  }
}

}  // namespace erfscope
