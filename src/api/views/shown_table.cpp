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
  // Tables write 0 where they have no string.
  const auto talk_text = [&session, asker = request.address](uint32_t id) {
    return id == 0 ? std::nullopt : session.strings().text(id, asker);
  };
  TableView& view = viewed.views.try_emplace(sheet, *table, talk_text).first->second;
  for (const std::string& name : request.column_names) {
    if (const auto column = find_column(view, name)) view.rename_column(*column, name);
  }
  TRY(view.select(request.query));
  return Shown{request.address, &view, table};
}

}  // namespace erfscope::api
