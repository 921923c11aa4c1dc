#include "api/views/shown_table.h"

#include "api/views/derived.h"
#include "formats/sheet/worksheet.h"
#include "formats/table/columns.h"

namespace erfscope::api {
namespace {

struct ViewedTable {
  std::map<uint32_t, Grid> sheets;
  std::map<uint32_t, TableView> views;
};

TableView::Naming naming_of(Session& session, ResourceId resource, const Table& table) {
  std::vector<std::string_view> targets;
  for (const Column& column : table.columns())
    targets.push_back(table_of_column(session.workspace.name(resource), column));
  return [rows = RowNames(session, resource), targets](uint32_t column, const Value& value) {
    const std::optional<int64_t> id = targets[column].empty() ? std::nullopt : to_integer(value);
    return id ? rows.find(targets[column], *id).name : "";
  };
}

}  // namespace

Result<Shown> show(Session& session, const TableRequest& request) {
  const DocumentPtr document = TRY(session.documents.open(request.address));
  const uint32_t sheet = request.sheet.value_or(0);
  if (!document->table || (sheet > 0 && (!document->worksheets || sheet >= document->worksheets->size())))
    return is_not(*document, "a table");
  ViewedTable& viewed = session.view_state<Derived<ViewedTable>>(request.address).of(session, document, [] {
    return std::make_unique<ViewedTable>();
  });
  if (sheet > 0 && !viewed.sheets.contains(sheet))
    viewed.sheets.emplace(sheet, as_grid((*document->worksheets)[sheet]));
  const Table* table = sheet > 0 ? &viewed.sheets[sheet] : document->table.get();
  auto known = viewed.views.find(sheet);
  if (known == viewed.views.end())
    known = viewed.views.try_emplace(sheet, *table, naming_of(session, request.address, *table)).first;
  TableView& view = known->second;
  for (const std::string& name : request.column_names) {
    if (const auto column = find_column(view, name)) view.rename_column(*column, name);
  }
  TRY(view.select(request.query));
  return Shown{request.address, &view, table};
}

}  // namespace erfscope::api
