#include "formats/table/table_writer.h"

#include "formats/registry.h"
#include "formats/table/classic_2da.h"
#include "formats/table/columns.h"
#include "formats/table/gda.h"
#include "formats/talk/talk_writer.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

bool is_2da(const Document& document) { return document.format.starts_with("2DA"); }

bool reads_as(const Value& written, const Value& read) {
  if (written.index() == read.index() && !std::holds_alternative<float>(written)) {
    if (const auto* text = std::get_if<std::string>(&written)) return *text == std::get<std::string>(read);
    if (const std::optional<int64_t> number = to_integer(written)) return number == to_integer(read);
  }
  return to_text(written) == to_text(read);
}

}  // namespace

bool can_write_table(const Document& document) {
  return document.table && (document.talk || is_2da(document) || document.content_type == "G2DA");
}

std::vector<Column> editable_columns(const Document& document) {
  std::vector<Column> columns = document.table->columns();
  // Every cell of a 2DA is text, whatever it looks like.
  for (Column& column : columns) column.type = is_2da(document) ? ColumnType::kUntyped : column.type;
  return columns;
}

Result<Grid> editable_grid(const Document& document) {
  if (!can_write_table(document))
    return fail(ErrorKind::kUnsupported, document.name, " is not a table that can be edited");
  for (const Diagnostic& fault : document.diagnostics.all()) {
    if (fault.severity == Severity::kError)
      return fail(ErrorKind::kMalformed, "some of it would be lost: ", fault.message);
  }
  Grid grid = TRY(Grid::copy_of(*document.table));
  grid.headings = editable_columns(document);
  return grid;
}

Result<Bytes> write_table(const Document& original, const Grid& grid) {
  const auto write = [&] {
    if (original.talk) return rewrite_talk_table(original, grid);
    return is_2da(original) ? rewrite_classic_2da(original, grid) : rewrite_gda(original, grid);
  };
  Bytes bytes = TRY(write());
  // A classic talk table shows no row for an empty string.
  if (!original.talk || original.tree) TRY(check_reads_as(grid, options_of(original), bytes));
  return bytes;
}

Status check_reads_as(const Grid& grid, const ReadOptions& options, ByteView written) {
  const DocumentPtr document = read_document(options, to_bytes(written));
  const Table* table = document->table.get();
  if (table == nullptr || table->row_count() != grid.row_count() || table->columns().size() != grid.headings.size())
    return fail(ErrorKind::kMalformed, "the table does not read back as it was written");
  for (uint32_t row = 0; row < grid.row_count(); ++row) {
    for (uint32_t column = 0; column < grid.headings.size(); ++column) {
      if (reads_as(grid.rows[row][column], table->cell(row, column))) continue;
      return fail(ErrorKind::kInvalid, "row ", to_text(grid.rows[row][0]), ", ", grid.headings[column].name,
                  ": this kind of table cannot hold \"", to_preview(grid.rows[row][column]), "\"");
    }
  }
  return {};
}

Result<Column> named_column(std::string_view name, ColumnType type) {
  constexpr size_t kHashAsName = 10;
  name = trim(name);
  if (name.empty()) return fail(ErrorKind::kInvalid, "a column needs a name");
  const bool is_hash = name.size() == kHashAsName && starts_with_ignoring_case(name, "0x") && parse_unsigned(name);
  Column column{.name = std::string(name), .type = type};
  column.hash = is_hash ? static_cast<uint32_t>(parse_unsigned(name).value_or(0)) : gda_column_hash(name);
  column.role = column_role(column);
  return column;
}

}  // namespace erfscope
