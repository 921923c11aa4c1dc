#include "formats/talk/talk_table.h"

#include <algorithm>

#include "base/sorting.h"
#include "formats/gff/languages.h"
#include "text/res_name.h"

namespace erfscope {

TalkTable::TalkTable(const std::vector<Column>& further_columns)
    : columns_{{"ID", ColumnType::kInt}, {"Text", ColumnType::kString}} {
  for (const Column& column : further_columns) columns_.push_back(column);
}

void TalkTable::finish(std::string language, Diagnostics& diagnostics) {
  language_ = std::move(language);
  if (!std::ranges::is_sorted(entries_)) sort_by(entries_, std::less());
  for (uint32_t row = 1; row < row_count(); ++row) {
    if (id_at(row) != id_at(row - 1)) continue;
    diagnostics.add({Severity::kWarning,
                     cat("string id ", id_at(row), " occurs more than once"),
                     {},
                     {},
                     field_path(row, kIdColumn)});
  }
}

std::optional<std::string> TalkTable::text(uint32_t id) const {
  const auto row = static_cast<uint32_t>(std::ranges::lower_bound(entries_, uint64_t{id} << 32) - entries_.begin());
  if (row == row_count() || id_at(row) != id) return {};
  return text_at(row);
}

std::string TalkTable::text_at(uint32_t row) const { return read_text(slot_at(row)).value_or(""); }

Value TalkTable::cell(uint32_t row, uint32_t column) const {
  return column == kIdColumn ? Value(uint64_t{id_at(row)}) : Value(text_at(row));
}

std::string TalkTable::note(uint32_t row, uint32_t column) const {
  if (column != kTextColumn) return {};
  const Result<std::string> read = read_text(slot_at(row));
  return read ? "" : read.error().message();
}

std::string language_of_file(std::string_view name) {
  // In the order of the game's language numbers.
  constexpr std::string_view kTags = "en-us fr-fr ru-ru it-it de-de pl-pl es-es cs-cz hu-hu ko-kr ja-jp";
  const std::string stem = lower(stem_of(name));
  std::string tag = stem.substr(stem.rfind('_') + 1);
  if (tag == "pseudo") return tag;
  if (tag.size() != 5 || tag[2] != '-' || std::ranges::any_of(tag, is_digit)) return {};
  const size_t found = kTags.find(tag);
  if (found == std::string_view::npos) return tag;
  return std::string(language_of(LanguageSet::kDragonAge, static_cast<uint32_t>(found / 6)).name);
}

}  // namespace erfscope
