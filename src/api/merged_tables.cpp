// The merged tables (M2DA) of everything that is open.
#include <ranges>

#include "api/common.h"
#include "game/references.h"

namespace erfscope::api {

// Among rows of the same id.
enum class Standing : uint8_t { kWins, kHidden, kUndecided };

struct MergedCell {
  std::string value;
  Spread<Meaning> meaning;
};

struct MergedRow {
  Spread<Located> place;
  std::optional<Standing> clash;
  std::optional<std::string> rule;
  std::vector<MergedCell> cells;
};

namespace {

using Row = MergedTable::Row;

MergedTables& tables_of(Session& session) {
  struct Kept {
    std::unique_ptr<GameRules> rules;
    uint64_t version = 0;
  };
  auto& kept = session.state<Kept>();
  const uint64_t version = session.workspace.content_version();
  if (kept.version != version) kept = {std::make_unique<GameRules>(session), version};
  return kept.rules->tables();
}

std::vector<const Row*> rows_of(const MergedTable& merged, bool clashes_only) {
  std::vector<const Row*> rows;
  for (const Row& row : merged.rows) {
    if (!clashes_only || merged.rows_with(row.id).size() > 1) rows.push_back(&row);
  }
  return rows;
}

// Those of all sheets, in the order of the one with the lowest priority, which is usually the game's.
std::vector<const Column*> columns_of(const MergedTable& merged) {
  std::vector<const Column*> columns;
  for (const Sheet& sheet : std::views::reverse(merged.sheets)) {
    for (const Column& column : sheet.table().columns()) {
      if (!std::ranges::contains(columns, column.name, &Column::name)) columns.push_back(&column);
    }
  }
  return columns;
}

MergedRow merged_row(Session& session, const MergedTable& merged, const Row& row,
                     const std::vector<const Column*>& columns) {
  const Sheet& sheet = merged.sheets[row.sheet];
  const Table& table = sheet.table();
  MergedRow shown{
      {located(session.workspace, sheet.resource, {.field = table.field_path(row.row, 0), .row = row.row})}};
  if (const std::span<const Row> rivals = merged.rows_with(row.id); rivals.size() > 1) {
    shown.rule = merged.rule(rivals);
    shown.clash = &row == rivals.data() ? Standing::kWins : Standing::kHidden;
    if (!shown.rule) shown.clash = Standing::kUndecided;
  }
  for (const Column* column : columns) {
    const std::vector<Column>& own = table.columns();
    const auto found = std::ranges::find(own, column->name, &Column::name);
    const Value value = found == own.end() ? Value() : table.cell(row.row, static_cast<uint32_t>(found - own.begin()));
    shown.cells.push_back({to_preview(value), {meaning_of(session, sheet.resource, column->role, value)}});
  }
  return shown;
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
  MergedTables& tables = tables_of(session);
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
};

Result<MergedPage> merged_rows(Session& session, const RowsOfMerged& wanted) {
  const MergedTable& merged = tables_of(session).table(lower(wanted.prefix));
  const std::vector<const Row*> rows = rows_of(merged, wanted.clashes_only);
  const std::vector<const Column*> columns = columns_of(merged);
  MergedPage page{rows.size(), merged.sheets.size()};
  for (const Column* column : columns) page.columns.push_back(column->name);
  for (const uint32_t at : wanted.span.within(rows.size()))
    page.rows.push_back(merged_row(session, merged, *rows[at], columns));
  return page;
}
QUERY(merged_rows);

}  // namespace erfscope::api
