#include "shapes/table/grid.h"

#include <cmath>

#include "base/byte_source.h"
#include "base/sorting.h"
#include "text/numbers.h"

namespace erfscope {
namespace {

Result<Value> parse_whole(std::string_view text, int64_t lowest, int64_t highest) {
  // Some programs write every number of a column with a fraction.
  const std::optional<int64_t> number = parse_signed(text.substr(0, text.size() - (text.ends_with(".0") ? 2 : 0)));
  if (number && *number >= lowest && *number <= highest) return *number;
  return fail(ErrorKind::kInvalid, "\"", text, "\" is not a whole number from ", lowest, " to ", highest);
}

// "12,500", but not "0,125" or "1234,500".
bool may_have_thousands(std::string_view text, char mark) {
  if (text.starts_with('-')) text.remove_prefix(1);
  const size_t at = text.find(mark);
  return at >= 1 && at <= 3 && text.size() == at + 4 && !text.starts_with('0') && is_digit(text.back()) &&
         !text.contains('e');
}

Result<Value> parse_decimal(std::string_view text, Decimals decimals) {
  if (may_have_thousands(text, decimals == Decimals::kComma ? '.' : ',')) {
    return fail(
        ErrorKind::kInvalid, "\"", text, "\" may have a decimal mark or a mark between thousands. Write it with ",
        decimals == Decimals::kComma ? "a decimal comma, as the other cells," : "a decimal point", " or with no mark");
  }
  std::string pointed(text);
  std::ranges::replace(pointed, ',', '.');
  const std::optional<float> number = parse_float(pointed);
  if (!number) return fail(ErrorKind::kInvalid, "\"", text, "\" is not a number");
  if (std::isinf(*number) && is_digit(text.back()))
    return fail(ErrorKind::kInvalid, text, " is too large for a 32-bit float");
  return *number;
}

}  // namespace

Result<Grid> Grid::copy_of(const Table& table) {
  Grid grid(table.columns());
  uint64_t held = 0;
  for (uint32_t row = 0; row < table.row_count(); ++row) {
    std::vector<Value>& cells = grid.rows.emplace_back();
    cells.reserve(grid.headings.size());
    for (uint32_t column = 0; column < grid.headings.size(); ++column) {
      const auto* text = std::get_if<std::string>(&cells.emplace_back(table.cell(row, column)));
      TRY(check_fits_in_memory(held += sizeof(Value) + (text != nullptr ? text->size() : 0)));
    }
  }
  return grid;
}

bool Grid::is_sorted_by_id() const {
  return std::ranges::is_sorted(rows, {}, [](const std::vector<Value>& row) { return to_integer(row[0]); });
}

void Grid::sort_by_id() {
  if (is_sorted_by_id()) return;
  sort_by(rows,
          [](const std::vector<Value>& a, const std::vector<Value>& b) { return to_integer(a[0]) < to_integer(b[0]); });
}

std::vector<Value> Grid::empty_row() const {
  std::vector<Value> row;
  for (const Column& column : headings) row.push_back(empty_cell(column));
  return row;
}

Value empty_cell(const Column& column) {
  if (column.type == ColumnType::kFloat) return 0.0F;
  return column.type == ColumnType::kInt || column.type == ColumnType::kBool ? Value(int64_t{0}) : Value();
}

Result<Value> parse_cell(const Column& column, std::string_view text, Decimals decimals) {
  const std::string_view word = trim(text);
  if (text.empty() || word == kNoValue) return empty_cell(column);
  switch (column.type) {
    case ColumnType::kInt:
      return word.empty() ? empty_cell(column)
                          : parse_whole(word, column.is_unsigned ? 0 : INT32_MIN,
                                        column.is_unsigned ? kNoTalkId - 1 : INT32_MAX);
    case ColumnType::kFloat: return word.empty() ? empty_cell(column) : parse_decimal(word, decimals);
    case ColumnType::kBool:
      if (equals_ignoring_case(word, "true")) return int64_t{1};
      return word.empty() || equals_ignoring_case(word, "false") ? empty_cell(column) : parse_whole(word, 0, 1);
    default: break;
  }
  if (text.contains('\0')) return fail(ErrorKind::kInvalid, "a text cannot hold a NUL character");
  return std::string(text);
}

}  // namespace erfscope
