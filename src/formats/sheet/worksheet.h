// A sheet of a spreadsheet as it was saved: rows of texts, whose meaning is not known yet.
#pragma once

#include "shapes/table/grid.h"

namespace erfscope {

struct Worksheet {
  std::string name;
  std::vector<std::vector<std::string>> rows;  // each ends with its last cell that was saved
  bool has_semicolons = false;                 // as where the decimal mark is a comma

  std::string_view at(size_t row, size_t column) const {
    return column < rows[row].size() ? std::string_view(rows[row][column]) : "";
  }
};

using Worksheets = std::vector<Worksheet>;

// Fills sheets in any order, within limits::kSheetCells.
class SheetFiller {
 public:
  Status put(Worksheet& sheet, uint64_t row, uint64_t column, std::string text);

 private:
  uint64_t cells_ = 0;
  uint64_t text_ = 0;
};

// "B7"
std::string cell_name(size_t row, size_t column);

// To look at. The first row names the columns.
Grid as_grid(const Worksheet& sheet);

}  // namespace erfscope
