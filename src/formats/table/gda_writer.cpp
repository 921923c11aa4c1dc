// Writes a GDA as ExcelProcessor does: root, columns, rows, and then each text once.
#include "base/limits.h"
#include "formats/gff/gff4_output.h"
#include "formats/gff/gff4_tree.h"
#include "formats/gff/scalar_input.h"
#include "formats/table/gda.h"
#include "formats/table/table_writer.h"

namespace erfscope {
namespace {

using namespace gda_labels;

constexpr uint32_t kColumnTemplate = 1, kRowTemplate = 2;

// What may differ from one GDA to another, beside its table.
struct GdaForm {
  Gff4File header = new_gff4("G2DA", "V0.2");
  bool has_names = false;
  bool has_hashes = true;
  bool has_kinds = true;
  std::map<uint32_t, TypeWord> cell_types;  // by the column's hash
};

TypeWord usual_word(ColumnType type) {
  if (type == ColumnType::kInt) return {TypeWord::kInt32};
  if (type == ColumnType::kFloat) return {TypeWord::kFloat};
  return {type == ColumnType::kBool ? TypeWord::kUint8 : TypeWord::kString};
}

void add_templates(GdaForm& form, const Grid& grid) {
  const auto list_of = [](uint32_t shape) { return TypeWord{TypeWord::kList | TypeWord::kStruct | shape}; };
  std::vector<Gff4Template>& templates = form.header.templates;
  templates = {{.tag = "gtop", .fields = {{kColumns, list_of(kColumnTemplate)}, {kRows, list_of(kRowTemplate)}}},
               {.tag = "colm"},
               {.tag = "rows"}};
  if (form.has_names) templates[kColumnTemplate].fields.push_back({kName, {TypeWord::kString}});
  if (form.has_hashes) templates[kColumnTemplate].fields.push_back({kHash, {TypeWord::kUint32}});
  if (form.has_kinds) templates[kColumnTemplate].fields.push_back({kKind, {TypeWord::kUint8}});
  for (uint32_t index = 0; index < grid.headings.size(); ++index) {
    const auto kept = form.cell_types.find(grid.headings[index].hash.value_or(0));
    templates[kRowTemplate].fields.push_back(
        {kFirstCell + index, kept != form.cell_types.end() ? kept->second : usual_word(grid.headings[index].type)});
  }
  for (Gff4Template& shape : templates) lay_out(form.header, shape);
}

Status write_gda_cell(Gff4Output& out, const GdaForm& form, TypeWord word, uint32_t at, const Value& value) {
  if (const auto* text = std::get_if<std::string>(&value); word.bits == TypeWord::kString) {
    if (text != nullptr && !text->empty()) out.set(at, out.string(*text));
  } else if (const auto* number = std::get_if<float>(&value); number != nullptr && word.bits == TypeWord::kFloat) {
    out.set(at, *number);
  } else if (word.bits == TypeWord::kInt32) {
    out.set(at, static_cast<int32_t>(to_integer(value).value_or(0)));
  } else {
    out.set_bytes(at, TRY(scalar_bytes({.text = to_text(value)}, *gff4_type(word), form.header.endian)));
  }
  return {};
}

Result<Bytes> write_in_form(GdaForm form, const Grid& grid) {
  if (grid.headings.size() > limits::kTableColumns)
    return fail(ErrorKind::kLimit, "it has more than the limit of ", limits::kTableColumns, " columns");
  add_templates(form, grid);
  const Gff4File& file = form.header;
  Gff4Output out(file);
  const auto reserve_list = [&](uint32_t pointer, size_t count, uint32_t shape) -> Result<uint32_t> {
    const uint32_t start =
        count == 0 ? kGffNull : TRY(out.reserve_list(count, extent_of(file, {TypeWord::kStruct | shape})));
    out.set(pointer, start);
    return start + 4;
  };
  const uint32_t root = out.reserve(extent_of(file, {TypeWord::kStruct}));
  uint32_t at = TRY(reserve_list(root, grid.headings.size(), kColumnTemplate));
  for (const Column& column : grid.headings) {
    for (const Gff4Field& field : file.templates[kColumnTemplate].fields) {
      if (field.label == kName) out.set(at + field.position, out.string(column.name));
      if (field.label == kHash) out.set(at + field.position, column.hash.value_or(0));
      if (field.label == kKind) out.set(at + field.position, std::to_underlying(column.type));
    }
    at += file.templates[kColumnTemplate].size;
  }
  at = TRY(reserve_list(root + 4, grid.rows.size(), kRowTemplate));
  const Gff4Template& shape = file.templates[kRowTemplate];
  for (const std::vector<Value>& row : grid.rows) {
    for (size_t column = 0; column < row.size(); ++column) {
      const Status written =
          write_gda_cell(out, form, shape.fields[column].word, at + shape.fields[column].position, row[column]);
      if (!written)
        return Failure(written.error().within(cat("row ", to_text(row[0]), ", ", grid.headings[column].name)));
    }
    at += shape.size;
  }
  return out.finish();
}

Result<GdaForm> form_of(const Document& original) {
  const Gff4File& file = static_cast<const Gff4Tree&>(*original.tree).file();
  const std::vector<Column>& columns = original.table->columns();
  GdaForm form{.header = file, .has_hashes = false, .has_kinds = false};
  for (const Gff4Template& shape : file.templates) {
    for (const Gff4Field& field : shape.fields) {
      const uint32_t column = field.label - kFirstCell;
      const bool is_cell = column < columns.size() && field.word.bits == field.word.type() &&
                           gff4_type(field.word) != nullptr &&
                           (gff4_type(field.word)->kind != ScalarKind::kNone || field.word.is(TypeWord::kString));
      form.has_names |= field.label == kName;
      form.has_hashes |= field.label == kHash;
      form.has_kinds |= field.label == kKind;
      if (is_cell && !form.cell_types.emplace(columns[column].hash.value_or(0), field.word).second) continue;
      if (!is_cell && !std::ranges::contains(std::array{kName, kHash, kKind, kColumns, kRows}, field.label))
        return fail(ErrorKind::kUnsupported, "its field ", field.label,
                    " is no part of a table and would be lost. Edit it under Fields");
    }
  }
  if (form.has_kinds && std::ranges::contains(columns, ColumnType::kUntyped, &Column::type))
    return fail(ErrorKind::kUnsupported, "one of its columns is of an unknown kind. Edit it under Fields");
  return form;
}

}  // namespace

Result<Bytes> write_gda(const Grid& grid) { return write_in_form({}, grid); }

Result<Bytes> rewrite_gda(const Document& original, const Grid& grid) {
  return write_in_form(TRY(form_of(original)), grid);
}

}  // namespace erfscope
