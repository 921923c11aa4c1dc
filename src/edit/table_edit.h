// Changes to a table's cells, rows and columns, of which any number are written as one.
#pragma once

#include "formats/table/table_writer.h"

namespace erfscope {

class TableEdit {
 public:
  static Result<TableEdit> begin(DocumentPtr document);

  Status set(uint32_t row, uint32_t column, std::string_view text);
  // An empty row, or a copy of one.
  uint32_t add_row(int64_t id, std::optional<uint32_t> model = {});
  void remove_rows(const std::vector<uint32_t>& rows);
  // Before `at`, which is not the column of the ids.
  Status add_column(uint32_t at, Column column, std::optional<uint32_t> model = {});
  Status remove_columns(uint32_t first, uint32_t last);

  struct Replacing {
    std::string find;
    std::string with;
    bool matches_case = false;
    bool is_whole_cell = false;
  };
  // Whether the cell had it.
  Result<bool> replace_in(uint32_t row, uint32_t column, const Replacing& replacing);

  // Sets the texts of the ids that it has, and adds the others.
  void merge_strings(const Grid& strings);

  // A table whose ids rose keeps that order. No id may come twice that did not before.
  Result<Bytes> finish();

  Grid grid;

 private:
  DocumentPtr document_;
  bool keeps_sorted_ = false;
};

}  // namespace erfscope
