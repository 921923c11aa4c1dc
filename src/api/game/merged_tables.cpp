// The merged tables (M2DA) of everything that is open.
#include "api/common.h"
#include "shapes/table/table_export.h"

namespace erfscope::api {

// Among rows of the same id.
enum class RowFate : uint8_t { kWins, kHidden, kUndecided };

struct MergedCell {
  std::string value;
  Spread<Meaning> meaning;
};

struct MergedRow {
  Spread<Located> place;
  std::optional<RowFate> clash;
  std::optional<std::string> rule;
  std::vector<MergedCell> cells;
};

namespace {

using Row = MergedTable::Row;

std::vector<const Row*> rows_of(const MergedTable& merged, bool clashes_only) {
  std::vector<const Row*> rows;
  for (const Row& row : merged.rows) {
    if (!clashes_only || merged.rows_with(row.id).size() > 1) rows.push_back(&row);
  }
  return rows;
}

MergedRow merged_row(Session& session, const MergedTable& merged, const Row& row, const std::vector<Column>& columns) {
  const Sheet& sheet = merged.sheets[row.sheet];
  const Table& table = sheet.table();
  MergedRow shown{
      {located(session.workspace, sheet.resource, {.field = table.field_path(row.row, 0), .row = row.row})}};
  if (const std::span<const Row> rivals = merged.rows_with(row.id); rivals.size() > 1) {
    const Ruling ruling = session.tables().explain(merged, rivals[0], &row == rivals.data() ? rivals[1] : row);
    shown.rule = ruling.text();
    shown.clash = &row == rivals.data() ? RowFate::kWins : RowFate::kHidden;
    if (!ruling.is_known()) shown.clash = RowFate::kUndecided;
  }
  for (const Column& column : columns) {
    const Value value = merged.cell(row, column);
    shown.cells.push_back(
        {to_preview(value),
         {meaning_of(session, sheet.resource, column.role, value, table_of_column(sheet.document->name, column))}});
  }
  return shown;
}

std::vector<std::string> left_out_of(Session& session, const MergedTable& merged) {
  std::vector<std::string> lines;
  for (const MergedTable::LeftOut& left : merged.left_out)
    lines.push_back(cat(session.workspace.path(left.resource), ": ", left.reason));
  for (const Sheet& sheet : merged.sheets) {
    if (sheet.is_spare)
      lines.push_back(cat(session.workspace.path(sheet.resource), ": it may be loaded instead of its namesake"));
  }
  return lines;
}

}  // namespace

struct MergedCounts {
  std::string prefix;
  size_t files = 0;
  size_t rows = 0;
  size_t clashing = 0;  // the rows whose id another row has too
};

// Each prefix that has a file.
Result<std::vector<MergedCounts>> merged_tables(Session& session) {
  Tables& tables = session.tables();
  std::vector<MergedCounts> all;
  for (const std::string& prefix : tables.prefixes()) {
    const MergedTable& merged = tables.table(prefix);
    all.push_back({prefix, merged.sheets.size(), merged.rows.size(), rows_of(merged, true).size()});
  }
  return all;
}
QUERY(merged_tables);

struct RowsOfMerged {
  std::string prefix;
  bool clashes_only = false;
  Spread<Span> span;
};

struct MergedPage {
  size_t count = 0;
  size_t files = 0;
  std::vector<std::string> columns;
  std::vector<MergedRow> rows;  // by id
  std::vector<std::string> left_out;
};

Result<MergedPage> merged_rows(Session& session, const RowsOfMerged& wanted) {
  const MergedTable& merged = session.tables().table(session.tables().prefix_meant(wanted.prefix));
  const std::vector<const Row*> rows = rows_of(merged, wanted.clashes_only);
  const std::vector<Column> columns = merged.columns();
  MergedPage page{rows.size(), merged.sheets.size()};
  for (const Column& column : columns) page.columns.push_back(column.name);
  for (const uint32_t at : wanted.span.within(rows.size()))
    page.rows.push_back(merged_row(session, merged, *rows[at], columns));
  page.left_out = left_out_of(session, merged);
  return page;
}
QUERY(merged_rows);

struct MergedCsv {
  Binary bytes;
  std::vector<std::string> notes;  // what is left out, and what is not sure
};

// The rows that the game uses.
Result<MergedCsv> merged_csv(Session& session, const FileName& prefix) {
  Tables& tables = session.tables();
  const MergedTable& merged = tables.table(tables.prefix_meant(prefix.name));
  MergedCsv csv{.notes = left_out_of(session, merged)};
  if (merged.sheets.empty()) {
    return fail(ErrorKind::kNotFound, "the game loads no table that begins with ", prefix.name,
                csv.notes.empty() ? "" : cat(" (", join(csv.notes, "; "), ")"));
  }
  if (!std::ranges::contains(tables.prefixes(), merged.prefix))
    csv.notes.push_back(cat(merged.prefix, " is in no list of merged tables, so the game may not merge these files"));
  std::vector<std::string> undecided;
  for (size_t at = 0; at < merged.rows.size(); at += merged.rows_with(merged.rows[at].id).size()) {
    const std::span<const Row> rivals = merged.rows_with(merged.rows[at].id);
    if (rivals.size() > 1 && !tables.explain(merged, rivals[0], rivals[1]).is_known())
      undecided.push_back(cat(rivals[0].id));
  }
  if (!undecided.empty()) csv.notes.push_back(cat("it is not known which row wins for the ids ", some_of(undecided)));
  csv.bytes.owned = to_bytes(TRY(to_csv(*merged.as_table())));
  return csv;
}
QUERY(merged_csv);

}  // namespace erfscope::api
