// Some rows of a table, in some order. It is a table itself, so whatever takes one takes a view.
#pragma once

#include <functional>

#include "base/result.h"
#include "shapes/table/table.h"

namespace erfscope {

struct TableQuery {
  // Every word or "quoted phrase" must be somewhere in the row, without regard to letter case. `Label:sword` looks in
  // one column, and `ID=201` wants the whole cell.
  std::string filter;
  std::optional<uint32_t> sort_column;
  bool descending = false;

  bool operator==(const TableQuery&) const = default;
};

class TableView final : public Table {
 public:
  // The text of a string id, or the name of a row that a cell points to.
  using Naming = std::function<std::string(uint32_t column, const Value& value)>;

  // `table` has to outlive the view.
  TableView(const Table& table, Naming name_of);

  Status select(const TableQuery& query);
  // Gathers the text that filters look through. The first filter does so if nobody has before.
  Status prepare_filter();
  void rename_column(uint32_t column, std::string name) { columns_[column].name = std::move(name); }
  uint32_t table_row(uint32_t row) const { return rows_[row]; }
  // Where a row of the table is in the view.
  std::optional<uint32_t> position_of(uint32_t table_row) const;

  const std::vector<Column>& columns() const override { return columns_; }
  uint32_t row_count() const override { return static_cast<uint32_t>(rows_.size()); }
  Value cell(uint32_t row, uint32_t column) const override { return table_.cell(rows_[row], column); }
  // The table's own, or else what the value names.
  std::string note(uint32_t row, uint32_t column) const override;
  std::string field_path(uint32_t row, uint32_t column) const override { return table_.field_path(rows_[row], column); }
  std::string note_on(const Value& value, uint32_t table_row, uint32_t column) const;

 private:
  Status sort(const TableQuery& query);

  const Table& table_;
  Naming name_of_;
  std::vector<Column> columns_;
  TableQuery query_;
  std::vector<uint32_t> sorted_;  // all rows
  std::vector<uint32_t> rows_;    // those of them that pass the filter
  std::string folded_;
  std::vector<uint32_t> folded_starts_;  // of each row, and the end
};

}  // namespace erfscope
