// A table for formats that have to be parsed from end to end: the reader adds cells as it goes.
#pragma once

#include <deque>

#include "shapes/table/table.h"

namespace erfscope {

class BuiltTable final : public Table {
 public:
  explicit BuiltTable(std::vector<Column> columns) : columns_(std::move(columns)) {}

  // Cells are added row by row.
  void add(Value value, std::string path = {}) { cells_.push_back({std::move(value), std::move(path)}); }

  const std::vector<Column>& columns() const override { return columns_; }
  uint32_t row_count() const override { return static_cast<uint32_t>(cells_.size() / columns_.size()); }
  Value cell(uint32_t row, uint32_t column) const override { return at(row, column).value; }
  std::string field_path(uint32_t row, uint32_t column) const override { return at(row, column).path; }

 private:
  struct Cell {
    Value value;
    std::string path;
  };
  const Cell& at(size_t row, size_t column) const { return cells_[(row * columns_.size()) + column]; }

  std::vector<Column> columns_;
  std::deque<Cell> cells_;  // there can be millions, which a vector would hold twice as it grows
};

}  // namespace erfscope
