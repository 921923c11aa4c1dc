#include "edit/table_edit.h"

#include "formats/table/columns.h"

namespace erfscope {
namespace {

std::unordered_map<int64_t, uint32_t> id_counts(const Table& table) {
  std::unordered_map<int64_t, uint32_t> counts;
  for (uint32_t row = 0; row < table.row_count(); ++row) {
    if (const std::optional<int64_t> id = to_integer(table.cell(row, 0))) ++counts[*id];
  }
  return counts;
}

Failure fixed_columns() {
  return fail(ErrorKind::kInvalid, "a talk table keeps its columns, and every table its first");
}

}  // namespace

Result<TableEdit> TableEdit::begin(DocumentPtr document) {
  TableEdit edit;
  edit.grid = TRY(editable_grid(*document));
  // In a 2DA a row's position is its id.
  edit.keeps_sorted_ = edit.grid.headings[0].type == ColumnType::kInt && edit.grid.is_sorted_by_id();
  edit.document_ = std::move(document);
  return edit;
}

Status TableEdit::set(uint32_t row, uint32_t column, std::string_view text) {
  if (row >= grid.rows.size() || column >= grid.headings.size())
    return fail(ErrorKind::kInvalid, "there is no such cell");
  Result<Value> value = parse_cell(grid.headings[column], text);
  if (!value)
    return Failure(value.error().within(cat("row ", to_text(grid.rows[row][0]), ", ", grid.headings[column].name)));
  grid.rows[row][column] = *std::move(value);
  return {};
}

uint32_t TableEdit::add_row(int64_t id, std::optional<uint32_t> model) {
  std::vector<Value> row = model ? grid.rows[*model] : grid.empty_row();
  row[0] = id;
  grid.rows.push_back(std::move(row));
  return grid.row_count() - 1;
}

void TableEdit::remove_rows(const std::vector<uint32_t>& rows) {
  for (const uint32_t row : rows) grid.rows[row].clear();
  std::erase_if(grid.rows, [](const std::vector<Value>& row) { return row.empty(); });
}

Status TableEdit::add_column(uint32_t at, Column column, std::optional<uint32_t> model) {
  if (document_->talk || at == 0 || at > grid.headings.size() || model >= grid.headings.size()) return fixed_columns();
  if (find_column(grid, column.name) || std::ranges::contains(grid.headings, column.hash.value_or(0), &Column::hash))
    return fail(ErrorKind::kInvalid, "the table has a column ", column.name, " already");
  if (model) column.type = grid.headings[*model].type;
  if (grid.headings[0].type == ColumnType::kUntyped) column.type = ColumnType::kUntyped;
  for (std::vector<Value>& row : grid.rows)
    row.insert(row.begin() + at, model ? Value(row[*model]) : empty_cell(column));
  grid.headings.insert(grid.headings.begin() + at, std::move(column));
  return {};
}

Status TableEdit::remove_columns(uint32_t first, uint32_t last) {
  if (document_->talk || first == 0 || first > last || last >= grid.headings.size()) return fixed_columns();
  for (std::vector<Value>& row : grid.rows) row.erase(row.begin() + first, row.begin() + last + 1);
  grid.headings.erase(grid.headings.begin() + first, grid.headings.begin() + last + 1);
  return {};
}

Result<bool> TableEdit::replace_in(uint32_t row, uint32_t column, const Replacing& replacing) {
  const std::string text = to_text(grid.rows[row][column]);
  const std::string searched = replacing.matches_case ? text : fold_case(text);
  const std::string wanted = replacing.matches_case ? replacing.find : fold_case(replacing.find);
  if (replacing.is_whole_cell ? searched != wanted : wanted.empty() || !searched.contains(wanted)) return false;
  std::string changed = replacing.is_whole_cell ? replacing.with : "";
  for (size_t at = 0; at < text.size() && !replacing.is_whole_cell;) {
    const size_t found = std::min(searched.find(wanted, at), text.size());
    append(changed, text.substr(at, found - at), found < text.size() ? replacing.with : "");
    at = found + wanted.size();
  }
  TRY(set(row, column, changed));
  return true;
}

void TableEdit::merge_strings(const Grid& strings) {
  std::unordered_map<int64_t, uint32_t> rows;
  for (uint32_t row = 0; row < grid.row_count(); ++row) rows.emplace(grid.id_at(row).value_or(0), row);
  for (uint32_t row = 0; row < strings.row_count(); ++row) {
    const int64_t id = strings.id_at(row).value_or(0);
    const uint32_t place = rows.contains(id) ? rows[id] : add_row(id);
    grid.rows[place][1] = strings.rows[row][1];
  }
}

Result<Bytes> TableEdit::finish() {
  std::unordered_map<int64_t, uint32_t> before = id_counts(*document_->table);
  for (const auto& [id, count] : id_counts(grid)) {
    if (count > 1 && count > before[id]) return fail(ErrorKind::kInvalid, "another row has the id ", id, " already");
  }
  if (keeps_sorted_) grid.sort_by_id();
  return write_table(*document_, grid);
}

}  // namespace erfscope
