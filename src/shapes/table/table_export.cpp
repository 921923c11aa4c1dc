#include "shapes/table/table_export.h"

#include <algorithm>

#include "base/byte_source.h"
#include "base/reflection.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

void append_cell(std::string& out, std::string text, char separator) {
  if (runs_as_formula(text)) text.insert(0, "'");
  // Where the list separator is a semicolon, Excel would start a cell after one that is not in quotes.
  const std::string_view special = separator == ',' ? "\"\r\n\t,;" : "\"\r\n\t";
  if (text.find_first_of(special) == std::string::npos) {
    out += text;
    return;
  }
  out += '"';
  for (const char c : text) out.append(c == '"' ? 2 : 1, c);
  out += '"';
}

Status append_rows(std::string& out, const Table& table, const CellRange& range, bool with_header, char separator) {
  const auto append_row = [&](std::optional<uint32_t> row) -> Status {
    for (uint32_t column = range.left; column <= range.right && column < table.columns().size(); ++column) {
      if (column > range.left) out += separator;
      append_cell(out, row ? to_text(table.cell(*row, column)) : table.columns()[column].name, separator);
      TRY(check_fits_in_memory(out.size()));
    }
    out += "\r\n";
    return {};
  };
  if (with_header) TRY(append_row({}));
  for (uint32_t row = range.top; row <= range.bottom && row < table.row_count(); ++row) TRY(append_row(row));
  return {};
}

}  // namespace

bool runs_as_formula(std::string_view text) {
  // So that an apostrophe of the text's own can be told from the one that is added.
  text.remove_prefix(std::min(text.find_first_not_of('\''), text.size()));
  if (text.starts_with('\t') || text.starts_with('\r')) return true;
  text = trim(text);
  if (text.empty() || !std::string_view("=+-@").contains(text.front())) return false;
  // A classic table holds its numbers as text.
  return text.find_first_not_of("+-.0123456789eE") != std::string_view::npos || !parse_double(text);
}

Result<std::string> to_csv(const Table& table, bool with_types) {
  std::string out = "\xEF\xBB\xBF";
  TRY(append_rows(out, table, {.top = UINT32_MAX}, true, ','));
  if (with_types) {
    std::vector<std::string> types;
    for (const Column& column : table.columns())
      types.push_back(enumerator_name(column.type == ColumnType::kUntyped ? ColumnType::kString : column.type));
    append(out, join(types, ","), "\r\n");
  }
  TRY(append_rows(out, table, {}, false, ','));
  return out;
}

Result<std::string> to_clipboard_text(const Table& table, const CellRange& range, bool with_header) {
  std::string out;
  TRY(append_rows(out, table, range, with_header, '\t'));
  if (out.ends_with("\r\n")) out.resize(out.size() - 2);
  return out;
}

}  // namespace erfscope
