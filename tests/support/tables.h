// Tables as text that a test can compare.
#pragma once

#include "base/strings.h"
#include "shapes/table/table.h"

namespace erfscope {

// A line for the names and one for each row, with `|` between the cells and notes in brackets.
inline std::string grid_of(const Table& table) {
  std::string out;
  for (const Column& column : table.columns()) append(out, out.empty() ? "" : "|", column.name);
  for (uint32_t row = 0; row < table.row_count(); ++row) {
    for (uint32_t column = 0; column < table.columns().size(); ++column) {
      const std::string note = table.note(row, column);
      append(out, column == 0 ? "\n" : "|", to_text(table.cell(row, column)), note.empty() ? "" : cat(" (", note, ")"));
    }
  }
  return out;
}

}  // namespace erfscope
