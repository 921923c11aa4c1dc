#include "game/tables.h"

#include "base/sorting.h"
#include "formats/table/columns.h"
#include "text/encoding.h"
#include "text/numbers.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

constexpr std::string_view kBuiltInTables =
#include "m2da-tables.tsv.inc"
    ;

constexpr size_t kShelfLetters = 3;
constexpr std::string_view kListPrefix = "m2da_";
constexpr std::string_view kAreaScriptsPrefix = "prcscr_";

bool is_single_file(int64_t table_id) { return table_id > 10'000 && table_id <= 10'999; }

}  // namespace

Tables::Tables(const Workspace& workspace, NameIndex& names, Documents& documents, const Resolver& resolver)
    : workspace_(workspace), resolver_(resolver), readings_(workspace, documents) {
  std::string folded;
  auto shelf = shelves_.end();
  for (const ResourceId file : names.with_extension("gda")) {
    fold_case_into(file_name_of(workspace.name(file)), folded);
    folded.resize(kShelfLetters);
    if (shelf == shelves_.end() || shelf->first != folded) shelf = shelves_.try_emplace(folded).first;
    shelf->second.push_back(file);
  }

  const MergedTable& list = table(std::string(kListPrefix));
  for (const MergedTable::Row& row : list.rows)
    listed_.emplace(row.id, lower(trim(to_text(list.cell(row, "Worksheet")))));
  if (!files(kListPrefix).contains("m2da_base.gda") && resolver.playthrough().campaign().title == Title::kOrigins) {
    for (const std::string_view line : split_lines(kBuiltInTables)) {
      const std::vector<std::string_view> cells = split(line, '\t');
      if (const std::optional<int64_t> id = parse_signed(cells[0])) listed_.emplace(*id, cells[1]);
    }
  }
  known_ = {std::string(kListPrefix), std::string(kAreaScriptsPrefix)};
  for (const auto& [id, prefix] : listed_) {
    if (prefix.empty()) continue;
    known_.insert(prefix);
    if (is_single_file(id)) single_files_.insert(prefix);
  }
  for (const std::string& prefix : known_) {
    const Files begun = files(prefix);
    const bool is_used = single_files_.contains(prefix) ? begun.contains(prefix + ".gda") : !begun.empty();
    if (is_used) prefixes_.push_back(prefix);
  }
}

Tables::Files Tables::files(std::string_view prefix) const {
  Files begun;
  const std::string start(prefix.substr(0, kShelfLetters));
  for (auto shelf = shelves_.lower_bound(start); shelf != shelves_.end() && shelf->first.starts_with(start); ++shelf) {
    for (const ResourceId file : shelf->second) {
      const ResName name(workspace_.name(file));
      if (name.text().starts_with(prefix) && resolver_.is_loaded(file)) begun[name.text()].push_back(file);
    }
  }
  for (auto& [name, copies] : begun) copies = resolver_.in_order(std::move(copies));
  return begun;
}

std::vector<std::string> Tables::prefixes_of(std::string_view name) const {
  const std::string stem = lower(stem_of(name));
  std::vector<std::string> joined;
  for (size_t length = stem.size(); length > 0; --length) {
    const std::string prefix = stem.substr(0, length);
    if (known_.contains(prefix) && (length == stem.size() || !single_files_.contains(prefix))) joined.push_back(prefix);
  }
  return joined;
}

std::string Tables::prefix_meant(std::string_view typed) const {
  const std::string prefix = lower(trim(extension_of(typed) == "gda" ? stem_of(typed) : typed));
  return !known_.contains(prefix) && known_.contains(prefix + "_") ? prefix + "_" : prefix;
}

std::string Tables::prefix_with_id(int64_t id) const {
  const auto found = listed_.find(id);
  return found == listed_.end() ? "" : found->second;
}

void Tables::add_sheet(MergedTable& merged, ResourceId file, bool is_spare) {
  const Result<DocumentPtr> document = readings_.open(file);
  if (!document || (*document)->content_type != "G2DA" || !(*document)->table) {
    merged.left_out.push_back({file, document ? "it is not a GDA that can be read" : document.error().message()});
    return;
  }
  const std::vector<Column>& columns = (*document)->table->columns();
  if (columns.empty() || columns[0].hash != gda_column_hash("ID")) {
    merged.left_out.push_back({file, "its first column is not ID, so it adds no rows", true});
    return;
  }
  merged.sheets.push_back({file, *document, resolver_.standing(file).is_official, is_spare});
}

const MergedTable& Tables::table(const std::string& prefix) {
  const auto [known, is_new] = tables_.try_emplace(prefix, MergedTable{prefix});
  MergedTable& merged = known->second;
  if (!is_new) return merged;
  // Files of one name do not merge: one hides the others.
  std::vector<ResourceId> winners;
  std::vector<ResourceId> spares;
  for (const auto& [name, copies] : files(prefix)) {
    if (single_files_.contains(prefix) && stem_of(name) != prefix) continue;
    winners.push_back(copies[0]);
    for (const ResourceId copy : std::span(copies).subspan(1)) {
      if (!resolver_.explain(copies[0], copy).is_known()) spares.push_back(copy);
    }
  }
  for (const ResourceId file : resolver_.in_order(winners, Contest::kSheets)) add_sheet(merged, file, false);
  for (const ResourceId file : spares) add_sheet(merged, file, true);

  for (uint32_t sheet = 0; sheet < merged.sheets.size(); ++sheet) {
    const Table& table = merged.sheets[sheet].table();
    std::vector<MergedTable::Row>& rows = merged.sheets[sheet].is_spare ? merged.spare_rows : merged.rows;
    for (uint32_t row = 0; row < table.row_count(); ++row) {
      if (const std::optional<int64_t> id = to_integer(table.cell(row, 0))) rows.push_back({*id, sheet, row});
    }
  }
  for (std::vector<MergedTable::Row>* rows : {&merged.rows, &merged.spare_rows})
    sort_by(*rows, [](const MergedTable::Row& a, const MergedTable::Row& b) { return a.id < b.id; });
  return merged;
}

Ruling Tables::explain(const MergedTable& merged, const MergedTable::Row& first, const MergedTable::Row& second) const {
  if (first.sheet == second.sheet) return {"in one file the first row with an id counts"};
  if (merged.sheets[first.sheet].is_spare || merged.sheets[second.sheet].is_spare)
    return {"one of the files has a namesake, and it is not known which of those two is loaded", Certainty::kUnknown};
  return resolver_.explain(merged.sheets[first.sheet].resource, merged.sheets[second.sheet].resource, Contest::kSheets);
}

}  // namespace erfscope
