#include "api/merged_tables.h"

#include <ranges>

#include "game/references.h"

namespace erfscope::api {
namespace {

using Row = MergedTable::Row;

MergedTables& tables_of(Session& session) {
  struct Kept {
    std::unique_ptr<GameRules> rules;
    std::array<uint64_t, 2> versions{};
  };
  auto& kept = session.state<Kept>();
  const std::array versions = {session.workspace.version(), session.documents.edit_version()};
  if (kept.versions != versions) kept = {std::make_unique<GameRules>(session), versions};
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

void write_row(Json& json, Session& session, const MergedTable& merged, const Row& row,
               const std::vector<const Column*>& columns) {
  const Sheet& sheet = merged.sheets[row.sheet];
  write_resource(json.begin_object(), session.workspace, sheet.resource);
  json.member("row", row.row).member_if_set("field", sheet.table().field_path(row.row, 0));
  if (const std::span<const Row> rivals = merged.rows_with(row.id); rivals.size() > 1) {
    const std::optional<std::string> rule = merged.rule(rivals);
    const std::string_view decided = &row == rivals.data() ? "wins" : "hidden";
    json.member("clash", rule ? decided : "undecided").member("rule", rule);
  }
  json.key("cells").begin_array();
  for (const Column* column : columns) {
    const std::vector<Column>& own = sheet.table().columns();
    const auto found = std::ranges::find(own, column->name, &Column::name);
    const Value value =
        found == own.end() ? Value() : sheet.table().cell(row.row, static_cast<uint32_t>(found - own.begin()));
    write_meaning(json.begin_object().member("value", to_preview(value)), session, sheet.resource, column->role, value);
    json.end_object();
  }
  json.end_array().end_object();
}

}  // namespace

Reply merged_tables(Session& session) {
  MergedTables& tables = tables_of(session);
  Json json;
  json.begin_array();
  for (const std::string& prefix : tables.prefixes()) {
    const MergedTable& merged = tables.table(prefix);
    json.begin_object()
        .member("prefix", prefix)
        .member("files", merged.sheets.size())
        .member("rows", merged.rows.size());
    json.member("clashing", rows_of(merged, true).size()).end_object();
  }
  return json.end_array().take();
}

Reply merged_rows(Session& session, const std::string& prefix, uint32_t start, uint32_t count, bool clashes_only) {
  const MergedTable& merged = tables_of(session).table(lower(prefix));
  const std::vector<const Row*> rows = rows_of(merged, clashes_only);
  const std::vector<const Column*> columns = columns_of(merged);
  Json json;
  json.begin_object().member("count", rows.size()).member("files", merged.sheets.size()).key("columns").begin_array();
  for (const Column* column : columns) json.value(column->name);
  json.end_array().key("rows").begin_array();
  for (size_t at = start; at < rows.size() && at - start < count; ++at)
    write_row(json, session, merged, *rows[at], columns);
  return json.end_array().end_object().take();
}

}  // namespace erfscope::api
