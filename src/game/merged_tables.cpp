#include "game/merged_tables.h"

#include "base/sorting.h"
#include "formats/table/columns.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

constexpr std::string_view kBuiltInPrefixes =
#include "m2da-prefixes.txt.inc"
    ;

constexpr std::string_view kListPrefix = "m2da_";

bool is_single_file(int64_t table_id) { return table_id >= 10'000 && table_id <= 10'999; }

auto priority_of(const Placement& placement) {
  return std::tuple(placement.highest + placement.lowest, placement.listed.value_or(SIZE_MAX),
                    placement.folder.value_or(SIZE_MAX));
}

}  // namespace

std::span<const MergedTable::Row> MergedTable::rows_with(int64_t id) const {
  return std::ranges::equal_range(rows, id, {}, &Row::id);
}

Value MergedTable::cell(const Row& row, std::string_view column) const {
  const Table& table = sheets[row.sheet].table();
  const std::optional<uint32_t> index = find_column(table, column);
  return index ? table.cell(row.row, *index) : Value();
}

std::optional<std::string> MergedTable::rule(std::span<const Row> rivals) const {
  if (rivals[0].sheet == rivals[1].sheet) return "in one file, the first row with an id counts";
  return rule_for(sheets[rivals[0].sheet].placement, sheets[rivals[1].sheet].placement);
}

MergedTables::MergedTables(GameFiles& game, const LoadOrder& order)
    : game_(game),
      order_(order),
      files_(game.names.select([](std::string_view name) { return ends_with_ignoring_case(name, ".gda"); })) {
  std::vector<std::string> known = {std::string(kListPrefix), "prcscr"};
  const MergedTable& list = table(known[0]);
  for (const MergedTable::Row& row : list.rows) {
    if (!is_single_file(row.id)) known.push_back(lower(trim(to_text(list.cell(row, "Worksheet")))));
  }
  for (const std::string_view prefix :
       order.has_base_game() ? std::vector<std::string_view>() : split_words(kBuiltInPrefixes)) {
    const auto covers = [&](const std::string& listed) { return !listed.empty() && prefix.starts_with(listed); };
    if (std::ranges::none_of(known, covers)) known.emplace_back(prefix);
  }
  std::vector<std::string> names;
  for (const ResourceId file : files_) names.push_back(ResName(game.workspace.name(file)).text());
  sort_by(names, std::less());
  sort_by(known, std::less());
  for (const std::string& prefix : known) {
    const auto first = std::ranges::lower_bound(names, prefix);
    const bool is_used = !prefix.empty() && first != names.end() && first->starts_with(prefix);
    if (is_used && !std::ranges::contains(prefixes_, prefix)) prefixes_.push_back(prefix);
  }
}

const MergedTable& MergedTables::table(const std::string& prefix) {
  const auto [known, is_new] = tables_.try_emplace(prefix, MergedTable{prefix});
  MergedTable& merged = known->second;
  if (!is_new) return merged;
  for (const ResourceId file : files_) {
    const std::string_view name = file_name_of(game_.workspace.name(file));
    if (!starts_with_ignoring_case(name, prefix)) continue;
    // Files of one name do not merge: one hides the others.
    const std::vector<ResourceId> copies = game_.names.find(name);
    if (copies[copies.size() > 1 ? order_.judge(copies).winner.value_or(0) : 0] != file) continue;
    const DocumentPtr document = game_.documents.open(file).value_or(nullptr);
    const Placement placement = order_.place(file);
    if (document && document->table && !document->table->columns().empty() &&
        placement.highest != Placement::kDisabled) {
      merged.sheets.push_back({file, document, placement, order_.is_base_game(file)});
    }
  }
  sort_by(merged.sheets,
          [](const Sheet& a, const Sheet& b) { return priority_of(a.placement) < priority_of(b.placement); });
  for (uint32_t sheet = 0; sheet < merged.sheets.size(); ++sheet) {
    const Table& table = merged.sheets[sheet].table();
    for (uint32_t row = 0; row < table.row_count(); ++row) {
      if (const std::optional<int64_t> id = to_integer(table.cell(row, 0))) merged.rows.push_back({*id, sheet, row});
    }
  }
  sort_by(merged.rows, [](const MergedTable::Row& a, const MergedTable::Row& b) { return a.id < b.id; });
  return merged;
}

std::string MergedTables::prefix_with_id(int64_t id) {
  const MergedTable& list = table(std::string(kListPrefix));
  const std::span<const MergedTable::Row> rows = list.rows_with(id);
  return rows.empty() ? "" : lower(trim(to_text(list.cell(rows[0], "Worksheet"))));
}

}  // namespace erfscope
