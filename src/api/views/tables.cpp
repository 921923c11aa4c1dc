// A resource's table, sorted and filtered. Rows are counted as they are shown.
#include "api/views/shown_table.h"
#include "formats/table/columns.h"
#include "shapes/table/table_export.h"

namespace erfscope::api {

struct TableCell {
  std::optional<std::string> value;
  std::optional<std::string> note;
  Spread<Meaning> meaning;
  Flag edited;
};

namespace {

// In characters, from rows spread over the whole table.
size_t widest_cell(const Shown& shown, uint32_t column) {
  const Table& table = *shown.stored;
  constexpr uint32_t kRowsMeasured = 100;
  constexpr size_t kAroundNote = 3;
  size_t widest = 0;
  for (uint32_t row = 0; row < table.row_count(); row += 1 + (table.row_count() / kRowsMeasured)) {
    const Value value = table.cell(row, column);
    const std::string note = shown.view->note_on(value, row, column);
    widest = std::max(widest, to_text(value).size() + (note.empty() ? 0 : kAroundNote + note.size()));
  }
  return widest;
}

TableCell cell_at(Session& session, const Shown& shown, CellPlace at, std::string (*as_text)(const Value&)) {
  const Role role = shown.view->columns()[at.column].role;
  const Value value = shown.view->cell(at.row, at.column);
  TableCell cell{unless_empty(as_text(value))};
  const std::string_view table =
      table_of_column(session.workspace.name(shown.resource), shown.stored->columns()[at.column]);
  cell.meaning = {meaning_of(session, shown.resource, role, value, table)};
  if (!cell.meaning.row_name)
    (role == Role::kTalkId ? cell.meaning.talk : cell.note) =
        unless_empty(as_text(shown.view->note(at.row, at.column)));
  cell.edited = is_edited(session.workspace, shown.resource, shown.view->field_path(at.row, at.column));
  return cell;
}

bool is_at_or_below(std::string_view path, std::string_view above) {
  return !above.empty() && path.starts_with(above) && (path.size() == above.size() || path[above.size()] == '/');
}

// The cells of a row lie in one struct.
std::optional<uint32_t> row_of_field(const Table& table, std::string_view path) {
  for (uint32_t row = 0; row < table.row_count(); ++row) {
    const std::string first = table.field_path(row, 0);
    if (is_at_or_below(path, std::string_view(first).substr(0, first.rfind('/')))) return row;
  }
  return {};
}

}  // namespace

struct TableColumn {
  std::string name;
  ColumnType type = ColumnType::kUntyped;
  std::optional<std::string> help;
  std::optional<uint32_t> hash;
  Flag unnamed;  // its name is not known, and its hash stands in
  Flag talk_ids;
  size_t widest = 0;
};

Result<std::vector<TableColumn>> table_columns(Session& session, const TableRequest& request) {
  const Shown shown = TRY(show(session, request));
  std::vector<TableColumn> columns;
  for (const Column& column : shown.view->columns()) {
    columns.push_back({column.name, column.type, unless_empty(column.help), column.hash,
                       column.hash && column.hash != gda_column_hash(column.name), column.role == Role::kTalkId,
                       widest_cell(shown, static_cast<uint32_t>(columns.size()))});
  }
  return columns;
}
QUERY(table_columns);

struct RowsOfTable {
  Spread<TableRequest> table;
  Spread<Span> span;
};

struct TablePage {
  uint32_t count = 0;
  uint32_t unfiltered = 0;
  std::vector<std::vector<TableCell>> rows;
};

Result<TablePage> table_rows(Session& session, const RowsOfTable& wanted) {
  const Shown shown = TRY(show(session, wanted.table));
  TablePage page{shown.view->row_count(), shown.stored->row_count()};
  for (const uint32_t row : wanted.span.within(page.count)) {
    std::vector<TableCell>& cells = page.rows.emplace_back();
    for (uint32_t column = 0; column < shown.view->columns().size(); ++column)
      cells.push_back(cell_at(session, shown, {row, column}, to_preview));
  }
  return page;
}
QUERY(table_rows);

struct CellOfTable {
  Spread<TableRequest> table;
  Spread<CellPlace> place;
};

// With its whole text.
struct WholeCell {
  Spread<TableCell> cell;
  uint32_t stored_row = 0;
  std::optional<std::string> path;  // of its field
};

Result<std::optional<WholeCell>> table_cell(Session& session, const CellOfTable& wanted) {
  const Shown shown = TRY(show(session, wanted.table));
  const CellPlace at = wanted.place;
  if (at.row >= shown.view->row_count() || at.column >= shown.view->columns().size()) return std::nullopt;
  return WholeCell{{cell_at(session, shown, at, to_text)},
                   shown.view->table_row(at.row),
                   unless_empty(shown.view->field_path(at.row, at.column))};
}
QUERY(table_cell);

// The cell of a field, or else the first cell of a row, counted in the stored order.
struct SpotInTable {
  Spread<TableRequest> table;
  std::optional<std::string> field;
  std::optional<uint32_t> row;
};

// Nothing if it is not shown.
Result<std::optional<CellPlace>> table_locate(Session& session, const SpotInTable& spot) {
  const TableView& view = *TRY(show(session, spot.table)).view;
  if (view.columns().empty()) return std::nullopt;
  const std::string path = spot.field.value_or("");
  const std::optional<uint32_t> row = path.empty() ? view.position_of(spot.row.value_or(0)) : row_of_field(view, path);
  if (!row) return std::nullopt;
  auto column = static_cast<uint32_t>(view.columns().size() - 1);
  while (column > 0 && !is_at_or_below(path, view.field_path(*row, column))) --column;
  return CellPlace{*row, column};
}
QUERY(table_locate);

// Does the slow part of filtering before the first letter is typed.
Status table_prepare_filter(Session& session, const TableRequest& request) {
  return TRY(show(session, request)).view->prepare_filter();
}
QUERY(table_prepare_filter);

struct CellsOfTable {
  Spread<TableRequest> table;
  CellRange range;
  bool with_header = false;
};

Result<std::string> table_copy(Session& session, const CellsOfTable& wanted) {
  return to_clipboard_text(*TRY(show(session, wanted.table)).view, wanted.range, wanted.with_header);
}
QUERY(table_copy);

Result<FileContent> table_csv(Session& session, const TableRequest& request) {
  return FileContent{{to_bytes(TRY(to_csv(*TRY(show(session, request)).view)))}};
}
QUERY(table_csv);

struct ColumnName {
  std::string name;
};

Result<uint32_t> column_hash(Session& /*session*/, const ColumnName& column) { return gda_column_hash(column.name); }
QUERY(column_hash);

}  // namespace erfscope::api
