// Changes to a table, by the rows as they are shown. Each is one step, and answers with the cell to go to.
#include "api/views/shown_table.h"
#include "edit/table_edit.h"
#include "formats/sheet/csv.h"
#include "game/making/new_files.h"
#include "shapes/table/table_export.h"

namespace erfscope::api {

struct Cells {
  Spread<TableRequest> table;
  CellRange range;
};

namespace {

// The selected rows, and after them all that are shown below, in the table's own numbers.
struct Editing {
  TableEdit edit;
  DocumentPtr document;
  std::vector<uint32_t> selected;
  std::vector<uint32_t> from_top;
  uint32_t right = 0;
};

Result<Editing> begin_editing(Session& session, const Cells& cells) {
  const TableView& view = *TRY(show(session, cells.table)).view;
  const DocumentPtr document = TRY(session.documents.open(cells.table.address));
  Editing editing{TRY(TableEdit::begin(document)), document};
  for (uint32_t row = cells.range.top; row < view.row_count(); ++row) {
    editing.from_top.push_back(view.table_row(row));
    if (row <= cells.range.bottom) editing.selected.push_back(view.table_row(row));
  }
  editing.right = std::min(cells.range.right, static_cast<uint32_t>(view.columns().size() - 1));
  return editing;
}

// The row may have moved, or no longer pass the filter.
Result<std::optional<CellPlace>> finish_editing(Session& session, const Cells& cells, TableEdit& edit,
                                                std::optional<uint32_t> row, uint32_t column) {
  const std::string id = row ? to_text(edit.grid.rows[*row][0]) : "";
  TRY(session.changes.rewrite(cells.table.address, TRY(edit.finish())));
  const Result<Shown> shown = show(session, cells.table);
  for (uint32_t at = 0; row && shown && at < shown->view->row_count(); ++at) {
    if (to_text(shown->view->cell(at, 0)) == id) return CellPlace{at, column};
  }
  return std::nullopt;
}

}  // namespace

struct CellText {
  Spread<Cells> cells;
  std::string text;
};

// Why the first of the cells would refuse it.
Result<std::optional<std::string>> check_cell(Session& session, const CellText& typed) {
  const DocumentPtr document = TRY(session.documents.open(typed.cells.table.address));
  if (!can_write_table(*document) || typed.cells.range.left >= document->table->columns().size())
    return is_not(*document, "a table with that cell");
  const Result<Value> value = parse_cell(editable_columns(*document)[typed.cells.range.left], typed.text);
  return value ? std::nullopt : std::optional(value.error().message());
}
QUERY(check_cell);

// One cell of a GDA or of a talk table is changed where it lies, however large the table.
static Result<bool> set_in_place(Session& session, const CellText& typed) {
  const CellRange& range = typed.cells.range;
  const TableView& view = *TRY(show(session, typed.cells.table)).view;
  const bool is_one = range.top == range.bottom && range.left == range.right && range.top < view.row_count();
  if (!is_one || range.left == 0 || range.left >= view.columns().size()) return false;
  const std::string path = view.field_path(range.top, range.left);
  if (path.empty() || !can_write_table(*TRY(session.documents.open(typed.cells.table.address)))) return false;
  const Value value = TRY(parse_cell(view.columns()[range.left], typed.text));
  TRY(session.changes.apply({{OperationKind::kSet, typed.cells.table.address, path, to_text(value)}}));
  return true;
}

// Every cell of the range gets the text.
Result<std::optional<CellPlace>> set_cells(Session& session, const CellText& typed) {
  const CellRange& range = typed.cells.range;
  const TableView& view = *TRY(show(session, typed.cells.table)).view;
  const uint32_t stored = range.top < view.row_count() ? view.table_row(range.top) : 0;
  if (TRY(set_in_place(session, typed)))
    return TRY(show(session, typed.cells.table)).view->position_of(stored).transform([&](uint32_t row) {
      return CellPlace{row, range.left};
    });
  Editing editing = TRY(begin_editing(session, typed.cells));
  if (editing.selected.empty()) return std::nullopt;
  // Clearing whole rows leaves their ids.
  const uint32_t left = range.left == 0 && editing.right > 0 && typed.text.empty() ? 1 : range.left;
  for (const uint32_t row : editing.selected) {
    for (uint32_t column = left; column <= editing.right; ++column) TRY(editing.edit.set(row, column, typed.text));
  }
  return finish_editing(session, typed.cells, editing.edit, stored, range.left);
}
REPLAYED_QUERY(set_cells);

// The text of a spreadsheet's clipboard, from the first cell of the range on. Rows are added as it needs them.
Result<std::optional<CellPlace>> paste_cells(Session& session, const CellText& pasted) {
  Worksheet sheet = TRY(read_separated(pasted.text, '\t'));
  const std::string_view first_line = std::string_view(pasted.text).substr(0, pasted.text.find_first_of("\"\r\n"));
  size_t width = static_cast<size_t>(std::ranges::count(first_line, '\t')) + 1;
  for (const std::vector<std::string>& row : sheet.rows) width = std::max(width, row.size());
  if (sheet.rows.size() <= 1 && width == 1)
    return set_cells(session, {pasted.cells, sheet.rows.empty() ? "" : sheet.rows[0][0]});
  Editing editing = TRY(begin_editing(session, pasted.cells));
  const std::vector<Column>& columns = editing.edit.grid.headings;
  const uint32_t left = pasted.cells.range.left;
  if (left + uint64_t{width} > columns.size())
    return fail(ErrorKind::kInvalid, "the clipboard has ", counted(width, "column"),
                ", and the table ends before the last of them");
  const auto is_heading = [&](size_t column) {
    return equals_ignoring_case(sheet.at(0, column), columns[left + column].name);
  };
  if (!sheet.rows.empty() && std::ranges::all_of(std::views::iota(size_t{0}, width), is_heading))
    sheet.rows.erase(sheet.rows.begin());
  FreeIds ids(session, *editing.document);
  for (size_t row = 0; row < sheet.rows.size(); ++row) {
    if (row >= editing.from_top.size()) editing.from_top.push_back(editing.edit.add_row(TRY(ids.take())));
    for (uint32_t column = 0; column < width; ++column) {
      if (left + column > 0 || !sheet.at(row, column).empty())
        TRY(editing.edit.set(editing.from_top[row], left + column, sheet.at(row, column)));
    }
  }
  return sheet.rows.empty() ? std::nullopt
                            : finish_editing(session, pasted.cells, editing.edit, editing.from_top[0], left);
}
REPLAYED_QUERY(paste_cells);

Result<std::string> free_id(Session& session, const Target& target) {
  const DocumentPtr document = TRY(session.documents.open(target.address));
  if (!can_write_table(*document)) return is_not(*document, "a table that can be edited");
  return cat(TRY(FreeIds(session, *document).take()));
}
QUERY(free_id);

// With the text as its id.
Result<std::optional<CellPlace>> add_row(Session& session, const CellText& wanted) {
  Editing editing = TRY(begin_editing(session, wanted.cells));
  const uint32_t row = editing.edit.add_row(0);
  if (const Result<Value> id = parse_cell(editing.edit.grid.headings[0], wanted.text); !id) return Failure(id.error());
  TRY(editing.edit.set(row, 0, wanted.text));
  // A classic talk table has no row for a string without text.
  if (editing.document->talk && !editing.document->tree) TRY(editing.edit.set(row, 1, "?"));
  return finish_editing(session, wanted.cells, editing.edit, row, editing.edit.grid.headings.size() > 1 ? 1 : 0);
}
REPLAYED_QUERY(add_row);

Result<std::optional<CellPlace>> duplicate_rows(Session& session, const Cells& cells) {
  Editing editing = TRY(begin_editing(session, cells));
  if (editing.selected.empty()) return std::nullopt;
  const uint32_t first = editing.edit.grid.row_count();
  FreeIds ids(session, *editing.document);
  for (const uint32_t row : editing.selected) editing.edit.add_row(TRY(ids.take()), row);
  return finish_editing(session, cells, editing.edit, first, cells.range.left);
}
REPLAYED_QUERY(duplicate_rows);

Result<std::optional<CellPlace>> delete_rows(Session& session, const Cells& cells) {
  Editing editing = TRY(begin_editing(session, cells));
  editing.edit.remove_rows(editing.selected);
  TRY(finish_editing(session, cells, editing.edit, {}, 0));
  const uint32_t count = TRY(show(session, cells.table)).view->row_count();
  return count == 0 ? std::nullopt : std::optional(CellPlace{std::min(cells.range.top, count - 1), cells.range.left});
}
REPLAYED_QUERY(delete_rows);

// It goes after the first column of the range.
struct NewColumn {
  Spread<Cells> cells;
  std::string name;
  std::optional<ColumnType> column_type;  // without it, a copy of that column
};

Status add_column(Session& session, const NewColumn& wanted) {
  TableEdit edit = TRY(TableEdit::begin(TRY(session.documents.open(wanted.cells.table.address))));
  const uint32_t left = wanted.cells.range.left;
  TRY(edit.add_column(left + 1, TRY(named_column(wanted.name, wanted.column_type.value_or(ColumnType::kString))),
                      wanted.column_type ? std::nullopt : std::optional(left)));
  return session.changes.rewrite(wanted.cells.table.address, TRY(edit.finish()));
}
REPLAYED_QUERY(add_column);

Status delete_columns(Session& session, const Cells& cells) {
  Editing editing = TRY(begin_editing(session, cells));
  TRY(editing.edit.remove_columns(cells.range.left, editing.right));
  return session.changes.rewrite(cells.table.address, TRY(editing.edit.finish()));
}
REPLAYED_QUERY(delete_columns);

struct Replacement {
  Spread<Cells> cells;
  Spread<TableEdit::Replacing> replacing;
};

// It answers with the number of cells.
Result<uint32_t> replace_in_cells(Session& session, const Replacement& wanted) {
  Editing editing = TRY(begin_editing(session, wanted.cells));
  uint32_t count = 0;
  for (const uint32_t row : editing.selected) {
    for (uint32_t column = wanted.cells.range.left; column <= editing.right; ++column)
      count += TRY(editing.edit.replace_in(row, column, wanted.replacing)) ? 1 : 0;
  }
  if (count > 0) TRY(session.changes.rewrite(wanted.cells.table.address, TRY(editing.edit.finish())));
  return count;
}
REPLAYED_QUERY(replace_in_cells);

struct Fragment {
  std::string name;
  Binary bytes;
};

// The rows of the range as a table of their own. The text is the mod's short name.
Result<Fragment> make_fragment(Session& session, const CellText& wanted) {
  const Editing editing = TRY(begin_editing(session, wanted.cells));
  if (editing.document->content_type != "G2DA") return is_not(*editing.document, "a GDA");
  Grid rows(editing.edit.grid.headings);
  for (const uint32_t row : editing.selected) rows.rows.push_back(editing.edit.grid.rows[row]);
  rows.sort_by_id();
  return Fragment{TRY(fragment_name(session, editing.document->name, wanted.text)),
                  {TRY(write_table(*editing.document, rows))}};
}
QUERY(make_fragment);

}  // namespace erfscope::api
