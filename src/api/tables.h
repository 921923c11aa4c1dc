// A resource's table, sorted and filtered. Rows are counted as they are shown.
#pragma once

#include "api/session.h"
#include "shapes/table/table_export.h"
#include "shapes/table/table_view.h"

namespace erfscope::api {

struct TableRequest {
  std::string address;
  TableQuery query;
  std::vector<std::string> column_names;  // each names any column that has its hash
};

Reply table_columns(Session& session, const TableRequest& request);
Reply table_rows(Session& session, const TableRequest& request, uint32_t start, uint32_t count);
// With its whole text, and the path of its field.
Reply table_cell(Session& session, const TableRequest& request, uint32_t row, uint32_t column);
// The cell of a field, or where the path is empty the first cell of a stored row. Null if it is not shown.
Reply table_locate(Session& session, const TableRequest& request, const std::string& path, uint32_t stored_row);
// Does the slow part of filtering before the first letter is typed.
Reply table_prepare_filter(Session& session, const TableRequest& request);

Reply table_copy(Session& session, const TableRequest& request, const CellRange& range, bool with_header);
Result<Payload> table_csv(Session& session, const TableRequest& request);
Reply column_hash(Session& session, const std::string& name);

}  // namespace erfscope::api
