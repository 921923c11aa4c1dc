// M2DA: the game merges all GDA files whose names begin with a prefix into one table. Of rows with the same id, the
// first wins, whole.
#pragma once

#include "formats/document.h"
#include "workspace/workspace.h"

namespace erfscope {

struct Sheet {
  ResourceId resource;
  DocumentPtr document;
  bool is_official = false;
  // Another file has its name and is taken for the winner, but by no known rule. Its rows are not in the table.
  bool is_spare = false;
  const Table& table() const { return *document->table; }
};

struct MergedTable {
  struct Row {
    int64_t id = 0;
    uint32_t sheet = 0;
    uint32_t row = 0;
  };
  struct LeftOut {
    ResourceId resource;
    std::string reason;
    bool lacks_id = false;
  };
  std::string prefix;
  std::vector<Sheet> sheets;    // the best first
  std::vector<Row> rows;        // by id, and then in the order of the sheets
  std::vector<Row> spare_rows;  // likewise
  std::vector<LeftOut> left_out;

  std::span<const Row> rows_with(int64_t id) const;
  const Row* winner(int64_t id) const;
  // Of a column by name; empty if the row's sheet lacks it.
  Value cell(const Row& row, std::string_view column) const;
  Value cell(const Row& row, const Column& column) const;
  // Those of all sheets, in the order of the last one, which is usually the game's.
  std::vector<Column> columns() const;
  // The winning rows. It points into this.
  std::unique_ptr<Table> as_table() const;
};

// The highest id that works in a table.
int64_t highest_id(std::string_view prefix);

inline bool is_variation_table(std::string_view name) { return lower(name).contains("_variation"); }

}  // namespace erfscope
