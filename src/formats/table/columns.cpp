#include "formats/table/columns.h"

#include <algorithm>
#include <unordered_map>

#include "codec/hashes.h"
#include "text/encoding.h"
#include "text/numbers.h"
#include "text/res_name.h"

namespace erfscope {
namespace {

constexpr std::string_view kNames =
#include "gda-columns.txt.inc"
    ;

// A line `[files<TAB>column` begins a table. The others hold names with spaces between, help and meanings.
constexpr std::string_view kGuides =
#include "gda-help.tsv.inc"
    ;

struct TableGuide {
  std::string_view files;
  uint32_t own_column = 0;
  std::unordered_map<uint32_t, std::string_view> lines;  // by hash
};

std::vector<TableGuide> read_guides() {
  std::vector<TableGuide> tables;
  for (const std::string_view line : split_lines(kGuides)) {
    const std::vector<std::string_view> cells = split(line, '\t');
    if (line.starts_with('[')) {
      tables.push_back({cells[0].substr(1), gda_column_hash(cells[1])});
      continue;
    }
    for (const std::string_view name : split_words(cells[0])) tables.back().lines.emplace(gda_column_hash(name), line);
  }
  return tables;
}

std::string spell_out_bits(std::string_view meanings, uint32_t bits) {
  std::vector<std::string> set;
  for (const std::string_view meaning : split(meanings, ';')) {
    const std::vector<std::string_view> sides = split(meaning.substr(1), '=');
    const auto bit = static_cast<uint32_t>(parse_unsigned(sides[0]).value_or(0));
    if ((bits & bit) != 0) set.emplace_back(sides[1]);
    bits &= ~bit;
  }
  if (bits != 0) set.push_back(cat("other bits ", hex(bits)));
  return join(set, ", ");
}

}  // namespace

uint32_t gda_column_hash(std::string_view name) { return crc32(encode_utf16(lower(name))); }

std::string_view gda_column_name(uint32_t hash) {
  static const auto kByHash = [] {
    std::unordered_map<uint32_t, std::string_view> names;
    for (const std::string_view name : split_lines(kNames)) names.emplace(gda_column_hash(name), name);
    return names;
  }();
  const auto found = kByHash.find(hash);
  return found == kByHash.end() ? "" : found->second;
}

std::optional<uint32_t> find_column(const Table& table, std::string_view name) {
  const uint32_t hash = gda_column_hash(name);
  for (uint32_t index = 0; index < table.columns().size(); ++index) {
    const Column& column = table.columns()[index];
    if (column.hash == hash || equals_ignoring_case(column.name, name)) return index;
  }
  return {};
}

Role column_role(const Column& column) {
  if (column.type == ColumnType::kResource) return Role::kResource;
  std::string name = lower(column.name);
  std::erase_if(name, [](char c) { return is_digit(c) || c == '_'; });
  const auto is_like = [&name](std::string_view patterns) {
    return std::ranges::any_of(split_words(patterns),
                               [&name](std::string_view one) { return matches_glob(name, one); });
  };
  if (column.type == ColumnType::kInt && is_like("*strref *strid strid* *stringid stringref*")) return Role::kTalkId;
  if (column.type == ColumnType::kString &&
      is_like("*script *resref *resource *file *filename *icon iconname *model *modelname codexplot")) {
    return Role::kResource;
  }
  return Role::kPlain;
}

std::string ColumnGuide::spell_out(const Value& value) const {
  if (meanings.empty()) return {};
  if (meanings.starts_with('&')) return spell_out_bits(meanings, static_cast<uint32_t>(to_integer(value).value_or(0)));
  const std::string key = cat(to_text(value), "=");
  for (const std::string_view meaning : split(meanings, ';')) {
    if (starts_with_ignoring_case(meaning, key)) return std::string(meaning.substr(key.size()));
  }
  return {};
}

std::vector<ColumnGuide> guides_for(std::string_view file_name, const std::vector<Column>& columns) {
  static const std::vector<TableGuide> kTables = read_guides();
  const std::string name = lower(stem_of(file_name));
  auto table = std::ranges::find_if(kTables, [&](const TableGuide& one) { return matches_glob(name, one.files); });
  if (table == kTables.end()) {
    table = std::ranges::find_if(kTables, [&](const TableGuide& one) {
      return std::ranges::any_of(columns, [&](const Column& column) { return column.hash == one.own_column; });
    });
  }
  std::vector<ColumnGuide> guides(columns.size());
  for (size_t index = 0; table != kTables.end() && index < columns.size(); ++index) {
    const auto line = table->lines.find(columns[index].hash.value_or(0));
    if (line == table->lines.end()) continue;
    const std::vector<std::string_view> cells = split(line->second, '\t');
    guides[index] = {cells[1], cells.size() > 2 ? cells[2] : ""};
  }
  return guides;
}

}  // namespace erfscope
