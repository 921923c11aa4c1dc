// A resource's table, sorted and filtered. Rows are counted as they are shown.
#pragma once

#include "api/common.h"
#include "shapes/table/table_view.h"

namespace erfscope::api {

struct TableRequest {
  ResourceId address;
  Spread<TableQuery> query;
  std::vector<std::string> column_names;  // each names any column that has its hash
  std::optional<uint32_t> sheet;          // of a workbook
};

struct CellPlace {
  uint32_t row = 0;
  uint32_t column = 0;
};

struct Shown {
  ResourceId resource;
  TableView* view;
  const Table* stored;
};

Result<Shown> show(Session& session, const TableRequest& request);

}  // namespace erfscope::api
