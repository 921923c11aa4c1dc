#include "game/merged_table.h"

#include <ranges>

#include "formats/table/columns.h"

namespace erfscope {
namespace {

class WinningRows final : public Table {
 public:
  explicit WinningRows(const MergedTable& merged) : merged_(merged), columns_(merged.columns()) {
    for (const MergedTable::Row& row : merged.rows) {
      if (rows_.empty() || rows_.back()->id != row.id) rows_.push_back(&row);
    }
  }
  const std::vector<Column>& columns() const override { return columns_; }
  uint32_t row_count() const override { return static_cast<uint32_t>(rows_.size()); }
  Value cell(uint32_t row, uint32_t column) const override { return merged_.cell(*rows_[row], columns_[column]); }

 private:
  const MergedTable& merged_;
  std::vector<Column> columns_;
  std::vector<const MergedTable::Row*> rows_;
};

}  // namespace

std::span<const MergedTable::Row> MergedTable::rows_with(int64_t id) const {
  return std::ranges::equal_range(rows, id, {}, &Row::id);
}

const MergedTable::Row* MergedTable::winner(int64_t id) const {
  const std::span<const Row> rivals = rows_with(id);
  return rivals.empty() ? nullptr : rivals.data();
}

Value MergedTable::cell(const Row& row, std::string_view column) const {
  const Table& table = sheets[row.sheet].table();
  const std::optional<uint32_t> index = find_column(table, column);
  return index ? table.cell(row.row, *index) : Value();
}

Value MergedTable::cell(const Row& row, const Column& column) const {
  const Table& table = sheets[row.sheet].table();
  const auto found = std::ranges::find(table.columns(), column.hash, &Column::hash);
  if (found == table.columns().end()) return {};
  return table.cell(row.row, static_cast<uint32_t>(found - table.columns().begin()));
}

std::vector<Column> MergedTable::columns() const {
  std::vector<Column> all;
  for (const Sheet& sheet : std::views::reverse(sheets)) {
    for (const Column& column : sheet.table().columns()) {
      if (!sheet.is_spare && !std::ranges::contains(all, column.hash, &Column::hash)) all.push_back(column);
    }
  }
  return all;
}

std::unique_ptr<Table> MergedTable::as_table() const { return std::make_unique<WinningRows>(*this); }

int64_t highest_id(std::string_view prefix) {
  // An item stores these in one byte.
  if (is_variation_table(prefix) || starts_with_ignoring_case(prefix, "heraldry")) return UINT8_MAX;
  const bool is_wide =
      starts_with_ignoring_case(prefix, "apr_") || starts_with_ignoring_case(prefix, "placeable_types");
  return is_wide ? UINT16_MAX : INT32_MAX;
}

}  // namespace erfscope
