#include "formats/talk/talk_table.h"

#include <algorithm>

#include "base/sorting.h"
#include "formats/gff/languages.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

// In the order of the game's language numbers.
constexpr auto kLanguageTags = std::to_array<std::string_view>(
    {"en-us", "fr-fr", "ru-ru", "it-it", "de-de", "pl-pl", "es-es", "cs-cz", "hu-hu", "ko-kr", "ja-jp"});

}  // namespace

TalkTable::TalkTable(const std::vector<Column>& further_columns)
    : columns_{{.name = "ID", .type = ColumnType::kInt, .is_unsigned = true}, {"Text", ColumnType::kString}} {
  for (const Column& column : further_columns) columns_.push_back(column);
}

void TalkTable::finish(std::string language, Diagnostics& diagnostics) {
  language_ = std::move(language);
  sort_numbers(entries_);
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

TalkName parse_talk_name(std::string_view file) {
  const std::string stem = lower(stem_of(file));
  TalkName name{stem};
  const auto take = [&](std::string_view ending) {
    const bool has_it = name.base.ends_with(ending);
    if (has_it) name.base.resize(name.base.size() - ending.size());
    return has_it;
  };
  name.is_female = take("_f");
  name.is_patch = take("_p");
  name.language = name.base.substr(name.base.rfind('_') + 1);
  const std::string& tag = name.language;
  if (tag != "pseudo" && (tag.size() != 5 || tag[2] != '-' || std::ranges::any_of(tag, is_digit))) return {stem};
  take(tag);
  take("_");
  return name;
}

std::string language_name(std::string_view tag) {
  const auto found = std::ranges::find(kLanguageTags, tag);
  if (found == kLanguageTags.end()) return std::string(tag);
  return std::string(language_of(LanguageSet::kDragonAge, static_cast<uint32_t>(found - kLanguageTags.begin())).name);
}

std::string language_tag(std::string_view name) {
  const auto found = std::ranges::find(kLanguageTags, name, language_name);
  return std::string(found == kLanguageTags.end() ? name : *found);
}

}  // namespace erfscope
