#include <algorithm>
#include <unordered_map>

#include "base/limits.h"
#include "shapes/alignment.h"
#include "shapes/diff.h"

namespace erfscope {
namespace {

using KeyIndex = std::unordered_map<std::string, uint32_t>;

// A key that occurs again gets a number, so that its second occurrence meets the other side's second.
std::vector<std::string> numbered(std::vector<std::string> keys) {
  KeyIndex seen;
  for (std::string& key : keys) append(key, "\n", seen[key]++);
  return keys;
}

// For each of the first keys its partner, and then those of the second that have none.
std::vector<Pairing> match_keys(const std::vector<std::string>& a, const std::vector<std::string>& b) {
  KeyIndex unmatched;
  for (uint32_t i = 0; i < b.size(); ++i) unmatched[b[i]] = i;
  std::vector<Pairing> pairings;
  for (uint32_t i = 0; i < a.size(); ++i) {
    const auto partner = unmatched.extract(a[i]);
    pairings.push_back({i, partner ? std::optional(partner.mapped()) : std::nullopt});
  }
  for (uint32_t i = 0; i < b.size(); ++i) {
    if (unmatched.contains(b[i])) pairings.push_back({{}, i});
  }
  return pairings;
}

std::vector<std::string> column_keys(const Table& table) {
  std::vector<std::string> keys;
  for (const Column& column : table.columns()) keys.push_back(lower(column.name));
  return numbered(std::move(keys));
}

std::vector<std::string> row_keys(const Table& table) {
  std::vector<std::string> keys;
  for (uint32_t row = 0; row < table.row_count() && !table.columns().empty(); ++row)
    keys.push_back(to_text(table.cell(row, 0)));
  return numbered(std::move(keys));
}

Change whole_row(Change::Kind kind, const Table& table, uint32_t row) {
  constexpr uint32_t kShownCells = 12;
  std::vector<std::string> cells;
  for (uint32_t column = 1; column < std::min<size_t>(table.columns().size(), kShownCells); ++column) {
    cells.push_back(to_preview(table.cell(row, column)));
  }
  Change change{
      kind, cat("row ", to_text(table.cell(row, 0))), "", "", {.field = table.field_path(row, 0), .row = row}};
  (kind == Change::Kind::kAdded ? change.after : change.before) = join(cells, ", ");
  return change;
}

}  // namespace

std::string cell_label(const Table& table, uint32_t row, uint32_t column) {
  return cat("row ", to_preview(table.cell(row, 0)), ", ", table.columns()[column].name);
}

Changes diff_tables(const Table& a, const Table& b) {
  Changes changes;
  std::vector<Pairing> columns = match_keys(column_keys(a), column_keys(b));
  for (const auto& [in_a, in_b, is_approximate] : columns) {
    if (!in_b)
      changes.push_back({Change::Kind::kRemoved, cat("column ", a.columns()[*in_a].name), "", "", {.column = in_a}});
    if (!in_a)
      changes.push_back({Change::Kind::kAdded, cat("column ", b.columns()[*in_b].name), "", "", {.column = in_b}});
  }
  std::erase_if(columns, [](const Pairing& column) { return !column.a || !column.b; });
  for (const Pairing& row : match_keys(row_keys(a), row_keys(b))) {
    if (changes.size() >= limits::kChangesCompared) break;
    if (!row.a || !row.b) {
      changes.push_back(row.a ? whole_row(Change::Kind::kRemoved, a, *row.a)
                              : whole_row(Change::Kind::kAdded, b, *row.b));
      continue;
    }
    for (const Pairing& column : columns) {
      std::string before = to_text(a.cell(*row.a, *column.a));
      std::string after = to_text(b.cell(*row.b, *column.b));
      if (before == after) continue;
      const Spot spot = {.field = b.field_path(*row.b, *column.b), .row = row.b, .column = column.b};
      changes.push_back({Change::Kind::kChanged,
                         cell_label(b, *row.b, *column.b),
                         std::move(before),
                         std::move(after),
                         spot,
                         {.row = row.a, .column = column.a}});
    }
  }
  return changes;
}

}  // namespace erfscope
