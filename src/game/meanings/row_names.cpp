#include "game/meanings/row_names.h"

#include "game/labels.h"

namespace erfscope {
namespace {

struct NumberedTable {
  std::string_view name;
  int64_t m2da_id = 0;
};

constexpr auto kNumberedTables = std::to_array<NumberedTable>({
    {"abi", 1},
    {"apr", 2},
    {"cla", 3},
    {"race", 5},
    {"bitm", 6},
    {"packages", 163},
});

// Tables spell the column of their rows' names in these ways.
constexpr auto kNameColumns =
    std::to_array<std::string_view>({"NameStrRef", "NameStrId", "Name", "String_Ref", "StrRef"});

// The game fills in <powervalue/> with a figure that its scripts work out.
std::string without_markup(std::string_view text) {
  std::string plain;
  for (size_t open = text.find('<'); open != std::string_view::npos; open = text.find('<')) {
    const size_t close = text.find('>', open);
    if (close == std::string_view::npos) break;
    append(plain, text.substr(0, open), text[close - 1] == '/' ? "…" : "");
    text.remove_prefix(close + 1);
  }
  return std::string(trim(plain += text));
}

// SHIELD_BASH reads as "Shield bash". A label with any small letter stays as it is.
std::string as_words(std::string_view label) {
  if (label == "INVALID" || label == "Invalid") return "None";
  const bool is_constant = std::ranges::none_of(label, [](char c) { return c >= 'a' && c <= 'z'; });
  if (!is_constant || label.size() <= 2) return std::string(label);
  std::string words = cat(label.substr(0, 1), lower(label.substr(1)));
  std::ranges::replace(words, '_', ' ');
  return words;
}

}  // namespace

std::string NamedRow::small_print() const {
  if (name.empty()) return {};
  return label.empty() || equals_ignoring_case(as_words(label), name) ? cat(id) : cat(id, ", ", label);
}

std::string RowNames::prefix_of(std::string_view table) const {
  const auto numbered = std::ranges::find(kNumberedTables, table, &NumberedTable::name);
  return numbered != kNumberedTables.end() ? game_.tables().prefix_with_id(numbered->m2da_id)
                                           : game_.tables().prefix_meant(table);
}

const MergedTable* RowNames::merged(std::string_view table) const {
  const std::string prefix = prefix_of(table);
  return std::ranges::contains(game_.tables().prefixes(), prefix) ? &game_.tables().table(prefix) : nullptr;
}

std::string_view RowNames::built_in(std::string_view table, int64_t id) const {
  return game_.resolver().playthrough().campaign().title == Title::kSequel ? "" : built_in_label(table, id);
}

Value RowNames::cell(std::string_view table, int64_t id, std::string_view column) const {
  const MergedTable* rows = merged(table);
  const MergedTable::Row* row = rows != nullptr ? rows->winner(id) : nullptr;
  return row != nullptr ? rows->cell(*row, column) : Value();
}

std::string RowNames::spoken_name(std::string_view table, int64_t id) const {
  if (table == "materialtypes") {
    const std::optional<int64_t> material = to_integer(cell(table, id, "Material"));
    return material ? spoken_name("materialrules", *material) : "";
  }
  for (const std::string_view column : kNameColumns) {
    const std::optional<int64_t> string_id = to_integer(cell(table, id, column));
    if (string_id > 0)
      return without_markup(game_.strings().text(static_cast<uint32_t>(*string_id), asker_).value_or(""));
  }
  return {};
}

NamedRow RowNames::find(std::string_view table, int64_t id) const {
  NamedRow named{id};
  if (table == kStringsTable) {
    if (const auto found = id == 0 ? std::nullopt : game_.strings().find(static_cast<uint32_t>(id), asker_)) {
      named.name = found->table->text_at(found->row);
      named.place = {found->resource, {}, found->row};
    }
    return named;
  }
  const MergedTable* rows = merged(table);
  if (const MergedTable::Row* row = rows != nullptr ? rows->winner(id) : nullptr) {
    named.name = spoken_name(table, id);
    named.label = to_text(rows->cell(*row, table == "properties" ? "Stat" : "Label"));
    named.place = {rows->sheets[row->sheet].resource, {}, row->row};
  }
  if (named.label.empty()) named.label = built_in(table, id);
  if (named.name.empty()) named.name = as_words(named.label);
  return named;
}

std::vector<int64_t> RowNames::ids(std::string_view table) const {
  std::set<int64_t> all;
  if (const MergedTable* rows = merged(table)) {
    for (const MergedTable::Row& row : rows->rows) all.insert(row.id);
  }
  if (const auto labels = built_in_labels().find(table); labels != built_in_labels().end()) {
    for (const int64_t id : std::views::keys(labels->second)) {
      if (!built_in(table, id).empty()) all.insert(id);
    }
  }
  return {all.begin(), all.end()};
}

}  // namespace erfscope
