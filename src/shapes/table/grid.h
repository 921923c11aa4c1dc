// A table that owns its cells: what is edited, imported and written.
#pragma once

#include "base/result.h"
#include "shapes/table/table.h"

namespace erfscope {

class Grid final : public Table {
 public:
  Grid() = default;
  explicit Grid(std::vector<Column> columns) : headings(std::move(columns)) {}
  static Result<Grid> copy_of(const Table& table);

  const std::vector<Column>& columns() const override { return headings; }
  uint32_t row_count() const override { return static_cast<uint32_t>(rows.size()); }
  Value cell(uint32_t row, uint32_t column) const override {
    return column < rows[row].size() ? rows[row][column] : Value();
  }

  std::optional<int64_t> id_at(size_t row) const { return to_integer(rows[row][0]); }
  bool is_sorted_by_id() const;
  // Rows with one id keep their order.
  void sort_by_id();
  std::vector<Value> empty_row() const;

  std::vector<Column> headings;
  std::vector<std::vector<Value>> rows;
};

// What a spreadsheet has in a cell without a value.
inline constexpr std::string_view kNoValue = "****";

// No text, or zero: a GDA has no empty number.
Value empty_cell(const Column& column);

// How to read "1,234", and "1.234", in a column of floats.
enum class Decimals : uint8_t {
  kEither,  // only where it cannot be a mark between thousands
  kComma,   // the comma is the decimal mark, and so the point may be one between thousands
};

// What someone has typed, or a spreadsheet has saved. A float is rounded to the nearest that it can hold.
Result<Value> parse_cell(const Column& column, std::string_view text, Decimals decimals = Decimals::kEither);

}  // namespace erfscope
